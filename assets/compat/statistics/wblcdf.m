function p = wblcdf(varargin)
  % Chance of at most x in the Weibull distribution of scale a and shape b.
  % p = wblcdf(x, a, b), or wblcdf(..., 'upper') for the chance of a greater value; the defaults are 1 and 1
  % Example:
  %   wblcdf(0.5, 2, 1.5)
  [upper, args] = compat_distribution_tail(varargin);
  [x, a, b, form] = compat_distribution_inputs('wblcdf', args, {[], 1, 1});
  p = compat_hazard_tail(abs(max(x, 0) ./ a) .^ b, upper);
  p = compat_distribution_result(p, a > 0 & b > 0 & ~isnan(x), form);
end
