function p = logncdf(varargin)
  % Chance of at most x in the lognormal distribution, whose logarithm has the mean mu and the deviation sigma.
  % p = logncdf(x, mu, sigma), or logncdf(..., 'upper') for the chance of a greater value; the defaults are 0 and 1
  % Example:
  %   logncdf(0.5, 0, 0.5)
  [upper, args] = compat_distribution_tail(varargin);
  [x, mu, sigma, form] = compat_distribution_inputs('logncdf', args, {[], 0, 1});
  p = normcdf((1 - 2 * upper) * (log(max(x, 0)) - mu) ./ sigma);
  p = compat_distribution_result(p, sigma > 0 & ~isnan(x), form);
end
