function x = logninv(varargin)
  % Quantiles of the lognormal distribution, whose logarithm has the mean mu and the deviation sigma.
  % x = logninv(p, mu, sigma); the defaults are 0 and 1
  % Example:
  %   logninv(0.95, 0, 0.5)
  [p, mu, sigma, form] = compat_distribution_inputs('logninv', varargin, {[], 0, 1});
  x = exp(norminv(p, mu, sigma));
  x = compat_distribution_result(x, sigma > 0 & p >= 0 & p <= 1, form);
end
