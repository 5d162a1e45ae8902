function y = unifpdf(varargin)
  % Density of the uniform distribution from a to b.
  % y = unifpdf(x, a, b); the defaults are 0 and 1
  % Example:
  %   unifpdf(0.5, 0, 4)
  [x, a, b, form] = compat_distribution_inputs('unifpdf', varargin, {[], 0, 1});
  y = double(x >= a & x <= b) ./ (b - a);
  y = compat_distribution_result(y, a < b & ~isnan(x), form);
end
