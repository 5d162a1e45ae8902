function r = binornd(varargin)
  % Random counts of successes in n trials of chance p.
  % r = binornd(n, p), binornd(n, p, rows, columns, ...) or binornd(n, p, sz)
  % Method: inversion of the distribution function, by bisection.
  % Example:
  %   binornd(10, 0.5, 1, 3)
  [parameters, form] = compat_random_inputs('binornd', varargin, 2);
  [n, p] = deal(parameters{:});
  valid = n >= 0 & n == fix(n) & n < flintmax() & p >= 0 & p <= 1;
  u = rand(numel(form), 1);
  r = zeros(size(n));
  high = n;
  open = find(valid & r < high);
  while ~isempty(open)
    middle = floor((r(open) + high(open)) / 2);
    above = binocdf(middle, n(open), p(open)) <= u(open);
    r(open) = r(open) + above .* (middle + 1 - r(open));
    high(open) = middle + above .* (high(open) - middle);
    open = open(r(open) < high(open));
  end
  r = compat_distribution_result(r, valid, form);
end
