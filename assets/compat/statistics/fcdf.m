function p = fcdf(varargin)
  % F distribution function with nu1 and nu2 degrees of freedom, which must be finite.
  % p = fcdf(x, nu1, nu2), or fcdf(x, nu1, nu2, 'upper') for the chance of a greater value.
  % Example:
  %   fcdf(3.326, 5, 10)
  [upper, args] = compat_distribution_tail(varargin);
  [x, nu1, nu2, form] = compat_distribution_inputs('fcdf', args, {[], [], []});
  x(x <= 0) = 0;
  if upper
    p = compat_beta_tail(nu2, nu1 .* x, nu2 / 2, nu1 / 2);
  else
    p = compat_beta_tail(nu1 .* x, nu2, nu1 / 2, nu2 / 2);
  end
  p = compat_distribution_result(p, nu1 > 0 & nu2 > 0, form);
end
