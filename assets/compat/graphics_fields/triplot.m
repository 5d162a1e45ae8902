function varargout = triplot(varargin)
  % Draw triangles in the plane.
  % triplot(T, x, y), triplot(..., linespec), triplot(..., name, value), triplot(ax, ...), h = triplot(...)
  % Example:
  %   triplot([1 2 3; 2 3 4], [0 1 0 1], [0 0 1 1], 'r');
  [ax, data, rest] = compat_field_arguments(varargin);
  if numel(data) ~= 3 || size(data{1}, 2) ~= 3 || numel(data{2}) ~= numel(data{3})
    error('graphics:data', 'triplot takes a matrix with three columns of point numbers, and then x and y.');
  end
  T = double(data{1});
  edges = unique(sort([T(:, [1 2]); T(:, [2 3]); T(:, [3 1])], 2), 'rows');
  path = reshape([edges, repmat(numel(data{2}) + 1, size(edges, 1), 1)]', [], 1);
  [x, y] = deal([data{2}(:); NaN], [data{3}(:); NaN]);
  if isempty(rest)
    rest = {'b'};
  end
  h = plot(compat_new_plot(ax), x(path), y(path), rest{:});
  if nargout > 0
    varargout = {h};
  end
end
