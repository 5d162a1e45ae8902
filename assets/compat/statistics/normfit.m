function varargout = normfit(X, level)
  % Estimate the mean and the standard deviation of a vector, or of each column.
  % [mu, sigma, muCI, sigmaCI] = normfit(X) also gives 95% confidence intervals; normfit(X, alpha) gives 1 - alpha.
  % Example:
  %   [mu, sigma] = normfit([4.9 5.1 5.3 4.7])
  if nargin < 2 || isempty(level)
    level = 0.05;
  end
  compat_stat_check_alpha('normfit', level);
  X = compat_stat_numbers('normfit', X, 'real');
  if isvector(X)
    X = X(:);
  end
  n = size(X, 1);
  mu = mean(X, 1);
  sigma = std(X, 0, 1);
  tails = [level / 2; 1 - level / 2];
  varargout = {mu, sigma, [mu; mu] + tinv(tails, n - 1) * sigma / sqrt(n), ...
               sqrt((n - 1) ./ chi2inv(1 - tails, n - 1)) * sigma};
end
