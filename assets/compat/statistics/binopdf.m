function y = binopdf(varargin)
  % Chance of x successes in n trials of chance p.
  % y = binopdf(x, n, p)
  % Example:
  %   binopdf(0:3, 3, 0.5)
  [x, n, p, form] = compat_distribution_inputs('binopdf', varargin, {[], [], []});
  y = exp(gammaln(abs(n) + 1) - gammaln(abs(x) + 1) - gammaln(abs(n - x) + 1) + compat_times_log(x, p) ...
    + compat_times_log(n - x, 1 - p));
  y(x < 0 | x > n | x > floor(x)) = 0;
  y = compat_distribution_result(y, n >= 0 & n == fix(n) & p >= 0 & p <= 1, form);
end
