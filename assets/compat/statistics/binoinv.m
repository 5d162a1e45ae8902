function x = binoinv(varargin)
  % Quantiles of the number of successes in n trials of chance p.
  % x = binoinv(y, n, p) is the least x for which binocdf(x, n, p) reaches y.
  % Example:
  %   binoinv([0.05 0.95], 162, 0.5)
  [y, n, p, form] = compat_distribution_inputs('binoinv', varargin, {[], [], []});
  x = compat_least_count('bino', y, ceil(n), {n, p});
  x(find(y == 1 & p > 0)) = n(y == 1 & p > 0);
  x = compat_distribution_result(x, y >= 0 & y <= 1 & n >= 0 & n == fix(n) & p >= 0 & p <= 1, form);
end
