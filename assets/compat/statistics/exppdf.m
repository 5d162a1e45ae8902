function y = exppdf(varargin)
  % Density of the exponential distribution of mean mu.
  % y = exppdf(x, mu); mu is 1 by default
  % Example:
  %   exppdf(0.5, 2)
  [x, mu, form] = compat_distribution_inputs('exppdf', varargin, {[], 1});
  y = exp(-x ./ mu) ./ mu;
  y(x < 0) = 0;
  y = compat_distribution_result(y, mu > 0 & ~isnan(x), form);
end
