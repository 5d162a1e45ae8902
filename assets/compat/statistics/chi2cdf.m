function p = chi2cdf(varargin)
  % Chi-square distribution function with nu degrees of freedom.
  % p = chi2cdf(x, nu), or chi2cdf(x, nu, 'upper') for the chance of a greater value.
  % Example:
  %   chi2cdf(3.841, 1)
  [upper, args] = compat_distribution_tail(varargin);
  [x, nu, form] = compat_distribution_inputs('chi2cdf', args, {[], []});
  p = compat_distribution_result(compat_gamma_tail(x / 2, nu / 2, upper), nu > 0, form);
end
