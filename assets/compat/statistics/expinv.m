function x = expinv(varargin)
  % Quantiles of the exponential distribution of mean mu.
  % x = expinv(p, mu); mu is 1 by default
  % Example:
  %   expinv(0.95, 2)
  [p, mu, form] = compat_distribution_inputs('expinv', varargin, {[], 1});
  x = -mu .* log1p(-min(p, 1));
  x = compat_distribution_result(x, mu > 0 & p >= 0 & p <= 1, form);
end
