function layers = compat_image_layers(h, state, scene)
  % Draw an image: as faces, which are exact, or if it is large and plain as a bitmap of the part that is in view.
  p = state.properties;
  layers = {};
  if isempty(p.CData)
    return
  end
  limits = scene.limits;
  for k = find(scene.log)
    limits(k, :) = 10 .^ limits(k, :);
  end
  alpha = compat_map_alpha(h, p.AlphaData, p.AlphaDataMapping);
  if ~isscalar(alpha) && ~isequal(size(alpha), [size(p.CData, 1), size(p.CData, 2)])
    compat_notice('The AlphaData of an image is ignored, since it is not the size of the image.');
    alpha = 1;
  end
  plain = scene.flat && scene.toward(3) > 0 && ~any(scene.log) && all(alpha(:) == 1);
  most = min(scene.pixels, 500);
  if plain
    most = 2 * scene.pixels;
  end
  [columns, x] = compat_image_samples(p.XData, size(p.CData, 2), limits(1, :), most(1));
  [rows, y] = compat_image_samples(p.YData, size(p.CData, 1), limits(2, :), most(2));
  if isempty(rows) || isempty(columns)
    return
  end
  shape = [numel(rows), numel(columns)];
  if ~strcmp(p.Interpolation, 'nearest')
    compat_notice('An image is drawn with the nearest pixel, not interpolated.');
  end
  data = p.CData(rows, columns, :);
  scene.scale.direct = strcmp(p.CDataMapping, 'direct');
  if isfloat(data)
    data(isnan(data)) = -Inf;
  end
  rgb = compat_mesh_colors(scene.scale, reshape(data, [], size(data, 3)));
  if plain && prod(shape) > 4096
    compat_paint_bitmap(h, reshape(uint8(255 * rgb), [shape, 3]), x, y, scene);
    return
  end
  x = compat_scene_points(scene, 1, x);
  y = compat_scene_points(scene, 2, y);
  [left, low] = meshgrid(x(1:end - 1), y(1:end - 1));
  [right, high] = meshgrid(x(2:end), y(2:end));
  layer = compat_layer([left(:), right(:), right(:), left(:)], [low(:), low(:), high(:), high(:)], ...
    repmat(compat_scene_points(scene, 3, 0), prod(shape), 4));
  layer.face = rgb;
  layer.alpha = alpha;
  if ~isscalar(alpha)
    layer.alpha = reshape(alpha(rows, columns), [], 1);
  end
  layers = {compat_plane_depth(layer, scene)};
end
