function y = binocdf(varargin)
  % Chance of at most x successes in n trials of chance p.
  % y = binocdf(x, n, p), or binocdf(x, n, p, 'upper') for the chance of more.
  % Example:
  %   binocdf(55, 100, 0.5)
  [upper, args] = compat_distribution_tail(varargin);
  [x, n, p, form] = compat_distribution_inputs('binocdf', args, {[], [], []});
  x = floor(x);
  if upper
    y = compat_beta_tail(p, 1 - p, x + 1, n - x);
  else
    y = compat_beta_tail(1 - p, p, n - x, x + 1);
  end
  y(x < 0) = double(upper);
  y(x >= n) = double(~upper);
  y = compat_distribution_result(y, n >= 0 & n == fix(n) & p >= 0 & p <= 1, form);
end
