function [grid, args] = compat_volume_arguments(name, args, explicit)
  % Take X, Y, Z and V from the front of args, or V alone unless explicit. grid has all four, of the same size.
  V = double(args{1 + 3 * explicit});
  if ndims(V) ~= 3
    error('graphics:data', [name, ' takes a volume V with three dimensions.']);
  end
  grid = {1:size(V, 2), 1:size(V, 1), 1:size(V, 3), V};
  if explicit
    grid(1:3) = args(1:3);
  end
  args = args(2 + 3 * explicit:end);
  if isvector(grid{1})
    [grid{1}, grid{2}, grid{3}] = meshgrid(grid{1:3});
  end
  if ~isequal(size(grid{1}), size(V)) || ~isequal(size(grid{2}), size(V)) || ~isequal(size(grid{3}), size(V))
    error('graphics:data', 'X, Y and Z must be the size of V, as meshgrid makes them.');
  end
end
