function y = gampdf(varargin)
  % Density of the gamma distribution of shape a and scale b.
  % y = gampdf(x, a, b); b is 1 by default
  % Example:
  %   gampdf(0.5, 2, 3)
  [x, a, b, form] = compat_distribution_inputs('gampdf', varargin, {[], [], 1});
  y = exp(compat_times_log(a - 1, x ./ b) - x ./ b - gammaln(abs(a))) ./ b;
  y(x < 0 | x == Inf) = 0;
  y = compat_distribution_result(y, a > 0 & b > 0 & ~isnan(x), form);
end
