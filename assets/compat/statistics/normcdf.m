function p = normcdf(varargin)
  % Normal distribution function.
  % p = normcdf(x), normcdf(x, mu) or normcdf(x, mu, sigma)
  % p = normcdf(..., 'upper') gives the chance of a greater value.
  % Example:
  %   normcdf(1.96)
  [upper, args] = compat_distribution_tail(varargin);
  [x, mu, sigma, form] = compat_distribution_inputs('normcdf', args, {[], 0, 1});
  z = (x - mu) ./ sigma;
  z(sigma == 0 & x == mu) = Inf;
  p = compat_distribution_result(erfc((2 * upper - 1) * z / sqrt(2)) / 2, sigma >= 0, form);
end
