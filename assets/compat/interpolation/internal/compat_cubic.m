function result = compat_cubic(method, x, y, query)
  % Do the work of spline, pchip and makima. query is a cell that is empty, or holds the points to evaluate at.
  if numel(query) > 1 || ~isfloat(x) || ~isfloat(y) || ~isreal(x)
    error([method, ':arguments'], [method, ': give real x, and y, as double or single, and at most the query points.']);
  end
  n = numel(x);
  dim = size(y);
  dim = dim(1:end - 1);
  if isvector(y)
    dim = 1;
  end
  y = reshape(y, prod(dim), []).';
  ends = [];
  if strcmp(method, 'spline') && size(y, 1) == n + 2
    ends = y([1, end], :);
    y = y(2:end - 1, :);
  elseif size(y, 1) ~= n
    error([method, ':size'], sprintf('%s: x has %d values, but the last dimension of y has %d.', method, n, size(y, 1)));
  end
  x = x(:);
  known = ~isnan(x) & ~any(isnan(y), 2);
  if ~all(known)
    warning([method, ':IgnoreNaN'], [method, ': data points with NaN were left out.', char(10)]);
  end
  [x, y] = compat_sorted_samples(method, x(known, 1), y(known, :));
  n = numel(x);
  slopes = compat_slopes(method, x, y, ends);
  h = (x(2:n) - x(1:n - 1)) * ones(1, size(y, 2));
  secants = (y(2:n, :) - y(1:n - 1, :)) ./ h;
  left = slopes(1:n - 1, :);
  excess = (left + slopes(2:n, :) - 2 * secants) ./ h;
  result = mkpp(x, [(excess ./ h).', ((secants - left) ./ h - excess).', left.', y(1:n - 1, :).'], dim);
  if strcmp(method, 'spline') && n <= 3 && isempty(ends)
    % One line or parabola.
    result = mkpp(x([1, n]), result.coefs(1:prod(dim), 5 - n:4), dim);
  end
  if ~isempty(query)
    result = ppval(result, query{1});
  end
end
