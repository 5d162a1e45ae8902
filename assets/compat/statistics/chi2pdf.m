function y = chi2pdf(varargin)
  % Density of the chi-square distribution with nu degrees of freedom.
  % y = chi2pdf(x, nu)
  % Example:
  %   chi2pdf(2, 3)
  [x, nu, form] = compat_distribution_inputs('chi2pdf', varargin, {[], []});
  y = exp(compat_times_log(nu / 2 - 1, x / 2) - x / 2 - gammaln(abs(nu) / 2)) / 2;
  y(x < 0 | x == Inf) = 0;
  y = compat_distribution_result(y, nu > 0, form);
end
