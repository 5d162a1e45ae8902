function varargout = isonormals(varargin)
  % Find the normals of an isosurface from the gradient of its volume. They point to the lower values.
  % n = isonormals(X, Y, Z, V, vertices), n = isonormals(V, vertices), isonormals(..., 'negate')
  % With a patch for vertices and no output, they become its VertexNormals, for smooth lighting.
  % Example:
  %   [X, Y, Z] = meshgrid(-2:2);
  %   n = isonormals(X, Y, Z, X .^ 2 + Y .^ 2 + Z .^ 2, [1 0 0]);
  negate = nargin > 0 && strcmpi(varargin{end}, 'negate');
  args = varargin(1:end - negate);
  if ~any(numel(args) == [2 5])
    error('graphics:data', 'isonormals takes V, or X, Y, Z and V, and then vertices or a patch.');
  end
  [grid, args] = compat_volume_arguments('isonormals', args, numel(args) == 5);
  vertices = args{1};
  if isa(vertices, 'graphics_object')
    vertices = get(vertices, 'Vertices');
  end
  normals = zeros(size(vertices, 1), 3);
  order = [2 1 3];
  for k = 1:3 * ~isempty(vertices)
    count = size(grid{4}, order(k));
    [before, after] = deal({':', ':', ':'}, {':', ':', ':'});
    [before{order(k)}, after{order(k)}] = deal([1, 1:count - 1], [2:count, count]);
    slope = (grid{4}(after{:}) - grid{4}(before{:})) ./ (grid{k}(after{:}) - grid{k}(before{:}));
    inside = min(max(vertices, min([grid{1}(:), grid{2}(:), grid{3}(:)])), max([grid{1}(:), grid{2}(:), grid{3}(:)]));
    normals(:, k) = (2 * negate - 1) * interp3(grid{1:3}, slope, inside(:, 1), inside(:, 2), inside(:, 3));
  end
  if nargout == 0 && isa(args{1}, 'graphics_object')
    set(args{1}, 'VertexNormals', normals);
    varargout = {};
  else
    varargout = {normals};
  end
end
