function map = colorcube(varargin)
  % A colormap of regularly spaced colours, then steps of pure red, green and blue, black, and greys.
  % map = colorcube, map = colorcube(m)
  % Example:
  %   map = colorcube(64);
  count = compat_map_length(varargin);
  if count < 8
    map = repmat((0:count - 1)' / max(count - 1, 1), 1, 3);
    return
  end
  side = floor(count ^ (1 / 3) + 1e-9);
  blues = side - (side ^ 3 == count && side > 2);
  [r, g, b] = meshgrid(linspace(0, 1, side), linspace(0, 1, side), linspace(0, 1, blues));
  map = [r(:), g(:), b(:)];
  map = map(~(r(:) == g(:) & g(:) == b(:)) & sum(map == 0, 2) < 2, :);
  spare = count - size(map, 1) - 1;
  steps = floor(spare / 4);
  greys = spare - 3 * steps;
  map = [map; kron(eye(3), (1:steps)' / steps); 0 0 0; repmat((1:greys)' / greys, 1, 3)];
end
