function p = tcdf(varargin)
  % Distribution function of Student's t with nu degrees of freedom.
  % p = tcdf(x, nu), or tcdf(x, nu, 'upper') for the chance of a greater value.
  % Example:
  %   tcdf(2.228, 10)
  [upper, args] = compat_distribution_tail(varargin);
  [x, nu, form] = compat_distribution_inputs('tcdf', args, {[], []});
  x = (1 - 2 * upper) * x;
  p = compat_beta_tail(nu, x .* x, nu / 2, 0.5 + zeros(size(x))) / 2;
  p(find(x > 0)) = 1 - p(x > 0);
  normal = nu > 1e8;
  p(find(normal)) = erfc(-x(normal) / sqrt(2)) / 2;
  p = compat_distribution_result(p, nu > 0, form);
end
