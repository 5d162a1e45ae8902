function x = unifinv(varargin)
  % Quantiles of the uniform distribution from a to b.
  % x = unifinv(p, a, b); the defaults are 0 and 1
  % Example:
  %   unifinv(0.95, 0, 4)
  [p, a, b, form] = compat_distribution_inputs('unifinv', varargin, {[], 0, 1});
  x = a + p .* (b - a);
  x = compat_distribution_result(x, a < b & p >= 0 & p <= 1, form);
end
