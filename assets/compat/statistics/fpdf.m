function y = fpdf(varargin)
  % Density of the F distribution with nu1 and nu2 degrees of freedom.
  % y = fpdf(x, nu1, nu2)
  % Example:
  %   fpdf(1, 5, 10)
  [x, nu1, nu2, form] = compat_distribution_inputs('fpdf', varargin, {[], [], []});
  a = abs(nu1) / 2;
  b = abs(nu2) / 2;
  u = abs(x) .* a ./ b;
  y = a ./ b .* exp(compat_times_log(a - 1, u) - (a + b) .* log1p(u) + gammaln(a + b) - gammaln(a) - gammaln(b));
  y(x < 0 | x == Inf) = 0;
  y = compat_distribution_result(y, nu1 > 0 & nu2 > 0, form);
end
