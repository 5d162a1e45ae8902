function p = expcdf(varargin)
  % Chance of at most x in the exponential distribution of mean mu.
  % p = expcdf(x, mu), or expcdf(..., 'upper') for the chance of a greater value; mu is 1 by default
  % Example:
  %   expcdf(0.5, 2)
  [upper, args] = compat_distribution_tail(varargin);
  [x, mu, form] = compat_distribution_inputs('expcdf', args, {[], 1});
  p = compat_hazard_tail(max(x, 0) ./ mu, upper);
  p = compat_distribution_result(p, mu > 0 & ~isnan(x), form);
end
