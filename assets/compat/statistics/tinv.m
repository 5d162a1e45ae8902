function x = tinv(varargin)
  % Inverse of the distribution function of Student's t with nu degrees of freedom.
  % x = tinv(p, nu)
  % Example:
  %   tinv(0.975, 10)
  [p, nu, form] = compat_distribution_inputs('tinv', varargin, {[], []});
  % The square of t has the F distribution with 1 and nu degrees of freedom.
  x = norminv(p);
  exact = nu > 0 & nu <= 1e8;
  squares = compat_invert_cdf('f', abs(2 * p - 1), 2 * min(p, 1 - p), exact .* x .* x, {ones(size(p)), nu});
  x(find(exact)) = sign(p(exact) - 0.5) .* sqrt(squares(exact));
  x = compat_distribution_result(x, nu > 0, form);
end
