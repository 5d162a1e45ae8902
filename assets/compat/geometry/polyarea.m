function area = polyarea(x, y, dim)
  % Return the area of a polygon.
  % a = polyarea(x, y), polyarea(x, y, dim). Matrices hold a polygon in each column.
  % Example:
  %   a = polyarea([0, 2, 2, 0], [0, 0, 1, 1]);
  narginchk(2, 3);
  if nargin < 3
    dim = [];
  end
  if ~isequal(size(x), size(y))
    error('polyarea:size', 'polyarea: x and y must have the same size.');
  elseif isempty(x)
    area = 0;
    return
  end
  [x, layout] = compat_dim_first(x, dim);
  y = compat_dim_first(y, dim);
  y = y - y(1, :);
  next = [2:size(x, 1), 1];
  area = compat_dim_back(abs(sum((x(next, :) - x) .* (y(next, :) + y), 1)) / 2, layout);
end
