function y = wblpdf(varargin)
  % Density of the Weibull distribution of scale a and shape b.
  % y = wblpdf(x, a, b); the defaults are 1 and 1
  % Example:
  %   wblpdf(0.5, 2, 1.5)
  [x, a, b, form] = compat_distribution_inputs('wblpdf', varargin, {[], 1, 1});
  z = abs(x ./ a);
  y = b ./ a .* exp(compat_times_log(b - 1, z) - z .^ b);
  y(x < 0 | x == Inf) = 0;
  y = compat_distribution_result(y, a > 0 & b > 0 & ~isnan(x), form);
end
