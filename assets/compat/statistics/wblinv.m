function x = wblinv(varargin)
  % Quantiles of the Weibull distribution of scale a and shape b.
  % x = wblinv(p, a, b); the defaults are 1 and 1
  % Example:
  %   wblinv(0.95, 2, 1.5)
  [p, a, b, form] = compat_distribution_inputs('wblinv', varargin, {[], 1, 1});
  x = a .* abs(log1p(-min(p, 1))) .^ (1 ./ b);
  x = compat_distribution_result(x, a > 0 & b > 0 & p >= 0 & p <= 1, form);
end
