function x = gaminv(varargin)
  % Quantiles of the gamma distribution of shape a and scale b.
  % x = gaminv(p, a, b); b is 1 by default
  % Example:
  %   gaminv(0.95, 2, 3)
  [p, a, b, form] = compat_distribution_inputs('gaminv', varargin, {[], [], 1});
  x = b .* chi2inv(p, 2 * a) / 2;
  x = compat_distribution_result(x, a > 0 & b > 0 & p >= 0 & p <= 1, form);
end
