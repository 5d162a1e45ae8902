function x = betainv(varargin)
  % Quantiles of the beta distribution of shapes a and b.
  % x = betainv(p, a, b)
  % Example:
  %   betainv(0.95, 2, 3)
  [p, a, b, form] = compat_distribution_inputs('betainv', varargin, {[], [], []});
  x = 1 ./ (1 + b ./ (a .* finv(p, 2 * a, 2 * b)));
  x = compat_distribution_result(x, a > 0 & b > 0 & p >= 0 & p <= 1, form);
end
