function varargout = pca(X, varargin)
  % Principal components of the rows of X, leaving out rows with NaN.
  % [coeff, score, latent, tsquared, explained, mu] = pca(X). The largest entry of each column of coeff is positive.
  % Options: 'NumComponents', and 'Centered' (true by default).
  % Example:
  %   [coeff, score, latent] = pca([1 2; 3 3; 4 6; 6 7])
  X = compat_stat_numbers('pca', X, 'real');
  options = compat_stat_options('pca', varargin, struct('NumComponents', size(X, 2), 'Centered', true));
  complete = compat_complete_rows(X);
  centred = double(compat_is_on(options.Centered));
  freedom = size(complete, 1) - centred;
  if ndims(X) > 2 || freedom < 1 || ~compat_stat_is_count(options.NumComponents, 1) ...
      || options.NumComponents > size(X, 2)
    compat_stat_error('pca', 'X needs two rows without NaN, and NumComponents cannot exceed its columns.');
  end
  mu = centred * mean(complete, 1);
  [~, S, coeff] = svd(complete - mu, 'econ');
  count = min(freedom, size(X, 2));
  spread = diag(S(1:count, 1:count));
  coeff = coeff(:, 1:count);
  for k = 1:count
    [~, largest] = max(abs(coeff(:, k)));
    coeff(:, k) = coeff(:, k) * sign(coeff(largest, k));
  end
  score = (X - mu) * coeff;
  latent = spread .* spread / freedom;
  varying = find(spread > max(size(X)) * eps(spread(1)));
  tsquared = score(:, varying) .^ 2 * (1 ./ latent(varying));
  kept = 1:min(count, options.NumComponents);
  varargout = {coeff(:, kept), score(:, kept), latent, tsquared, 100 * latent / sum(latent), mu};
end
