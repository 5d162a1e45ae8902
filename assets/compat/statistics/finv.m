function x = finv(varargin)
  % Inverse of the F distribution function with nu1 and nu2 degrees of freedom, which must be finite.
  % x = finv(p, nu1, nu2)
  % Example:
  %   finv(0.95, 5, 10)
  [p, nu1, nu2, form] = compat_distribution_inputs('finv', varargin, {[], [], []});
  valid = nu1 > 0 & nu2 > 0 & nu1 + nu2 < Inf;
  x = compat_distribution_result(compat_invert_cdf('f', p, 1 - p, double(valid), {nu1, nu2}), valid, form);
end
