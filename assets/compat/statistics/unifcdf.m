function p = unifcdf(varargin)
  % Chance of at most x in the uniform distribution from a to b.
  % p = unifcdf(x, a, b), or unifcdf(..., 'upper') for the chance of a greater value; the defaults are 0 and 1
  % Example:
  %   unifcdf(0.5, 0, 4)
  [upper, args] = compat_distribution_tail(varargin);
  [x, a, b, form] = compat_distribution_inputs('unifcdf', args, {[], 0, 1});
  p = min(max((x - a) ./ (b - a), 0), 1);
  if upper
    p = min(max((b - x) ./ (b - a), 0), 1);
  end
  p = compat_distribution_result(p, a < b & ~isnan(x), form);
end
