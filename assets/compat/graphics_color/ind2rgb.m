function rgb = ind2rgb(X, map)
  % Convert an image of indices into a colormap to red, green and blue. Integers count from 0, and doubles from 1.
  % Example:
  %   rgb = ind2rgb([1 2; 3 4], jet(4));
  if nargin < 2 || size(map, 2) ~= 3
    error('graphics:color', 'ind2rgb takes a matrix of indices and a colormap with three columns.');
  end
  rgb = reshape(compat_map_colors(struct('map', double(map), 'direct', true), X), [size(X), 3]);
end
