function x = poissinv(varargin)
  % Quantiles of the Poisson distribution of mean lambda.
  % x = poissinv(p, lambda) is the least x for which poisscdf(x, lambda) reaches p.
  % Example:
  %   poissinv(0.95, 2)
  [p, lambda, form] = compat_distribution_inputs('poissinv', varargin, {[], []});
  x = compat_least_count('poiss', p, ceil(abs(lambda) + 10 * sqrt(abs(lambda)) + 40), {lambda});
  x(p == 1 & lambda > 0) = Inf;
  x = compat_distribution_result(x, p >= 0 & p <= 1 & lambda >= 0 & lambda < flintmax() / 2, form);
end
