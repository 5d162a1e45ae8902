function y = tpdf(varargin)
  % Density of Student's t distribution with nu degrees of freedom.
  % y = tpdf(x, nu)
  % Example:
  %   tpdf(0, 10)
  [x, nu, form] = compat_distribution_inputs('tpdf', varargin, {[], []});
  nu(nu < 0) = 0;
  y = exp(gammaln((nu + 1) / 2) - gammaln(nu / 2) - (nu + 1) / 2 .* log1p(x .* x ./ nu)) ./ sqrt(nu * pi);
  normal = nu > 1e8;
  y(find(normal)) = exp(-x(normal) .^ 2 / 2) / sqrt(2 * pi);
  y = compat_distribution_result(y, nu > 0, form);
end
