function p = gamcdf(varargin)
  % Chance of at most x in the gamma distribution of shape a and scale b.
  % p = gamcdf(x, a, b), or gamcdf(..., 'upper') for the chance of a greater value; b is 1 by default
  % Example:
  %   gamcdf(0.5, 2, 3)
  [upper, args] = compat_distribution_tail(varargin);
  [x, a, b, form] = compat_distribution_inputs('gamcdf', args, {[], [], 1});
  p = compat_gamma_tail(x ./ b, a, upper);
  p = compat_distribution_result(p, a > 0 & b > 0 & ~isnan(x), form);
end
