function varargout = corrcoef(A, varargin)
  % Matrix of the correlation coefficients of the columns of a matrix.
  % R = corrcoef(A), or corrcoef(A, B) for the 2-by-2 matrix of two variables.
  % [R, P, RL, RU] = corrcoef(...) also gives p-values (by Student's t) and confidence bounds (by Fisher's z).
  % corrcoef(..., 'Alpha', a) sets the bounds' level, by default 0.05.
  % corrcoef(..., 'Rows', r) treats NaN: 'all' keeps it, 'complete' drops its rows, 'pairwise' does so pair by pair.
  % Example:
  %   [R, P] = corrcoef([1 2 3 4 5], [2 4 5 4 5])
  compat_used('corrcoef');
  [X, args] = compat_observations('corrcoef', A, varargin, ~isempty(varargin) && ~compat_stat_is_word(varargin));
  options = compat_stat_options('corrcoef', args, struct('Alpha', 0.05, 'Rows', 'all'));
  compat_stat_check_alpha('corrcoef', options.Alpha);
  rows = compat_stat_choice('corrcoef', 'Rows', options.Rows, {'all', 'complete', 'pairwise'});
  if strcmp(rows, 'complete')
    X = compat_complete_rows(X);
  end
  R = compat_pearson(X, X);
  count = size(X, 1) + zeros(size(R));
  if strcmp(rows, 'pairwise')
    for spoiled = reshape(find(isnan(R)), 1, [])
      [row, column] = ind2sub(size(R), spoiled);
      pair = compat_complete_rows(X(:, [row, column]));
      R(spoiled) = compat_pearson(pair(:, 1), pair(:, 2));
      count(spoiled) = size(pair, 1);
    end
  end
  R = (R + R') / 2;
  diagonal = eye(size(R)) == 1 & ~isnan(R);
  R(diagonal) = 1;
  varargout = {R};
  if nargout > 1
    if ~isreal(X)
      compat_stat_error('corrcoef', 'p-values and bounds need real data.');
    end
    P = compat_pearson_p(R, count, 'both');
    P(diagonal) = 1;
    margin = -norminv(options.Alpha / 2) ./ sqrt(max(count - 3, 0));
    margin(count < 4) = NaN;
    margin(diagonal) = 0;
    z = log((1 + R) ./ (1 - R)) / 2;
    varargout = {R, P, tanh(z - margin), tanh(z + margin)};
  end
end
