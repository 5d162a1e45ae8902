function y = lognpdf(varargin)
  % Density of the lognormal distribution, whose logarithm has the mean mu and the deviation sigma.
  % y = lognpdf(x, mu, sigma); the defaults are 0 and 1
  % Example:
  %   lognpdf(0.5, 0, 0.5)
  [x, mu, sigma, form] = compat_distribution_inputs('lognpdf', varargin, {[], 0, 1});
  z = (log(abs(x)) - mu) ./ sigma;
  y = exp(-z .* z / 2) ./ (x .* sigma * sqrt(2 * pi));
  y(x <= 0) = 0;
  y = compat_distribution_result(y, sigma > 0 & ~isnan(x), form);
end
