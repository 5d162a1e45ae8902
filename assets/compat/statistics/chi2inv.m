function x = chi2inv(varargin)
  % Inverse of the chi-square distribution function with nu degrees of freedom.
  % x = chi2inv(p, nu)
  % Example:
  %   chi2inv(0.95, 2)
  [p, nu, form] = compat_distribution_inputs('chi2inv', varargin, {[], []});
  valid = nu > 0 & nu < Inf;
  x = compat_distribution_result(compat_invert_cdf('chi2', p, 1 - p, valid .* nu, {nu}), valid, form);
end
