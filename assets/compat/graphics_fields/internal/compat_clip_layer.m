function layer = compat_clip_layer(layer, scene)
  % A layer without what lies outside the limits of the axes, or has no place or no colour.
  known = all(isfinite(layer.X + layer.Y + layer.Z), 2);
  for name = {'face', 'edge'}
    if ~isempty(layer.(name{1}))
      known = known & ~isnan(layer.(name{1})(:, 1));
    end
  end
  known = known & (layer.alpha > 0 | ~isempty(layer.edge));
  if ~all(known)
    layer = compat_layer_rows(layer, known);
  end
  letters = 'XYZ';
  for k = 1:3 - scene.flat
    limits = scene.limits(k, :);
    limits = limits + [-1e-9, 1e-9] * (limits(2) - limits(1));
    range = compat_finite_range(layer.(letters(k)));
    for side = 1:2
      sense = 3 - 2 * side;
      if ~isempty(layer.X) && sense * (range(side) - limits(side)) < 0
        distance = sense * (layer.(letters(k)) - limits(side));
        [corners, kept] = compat_clip_polygons({layer.X, layer.Y, layer.Z}, distance);
        layer = compat_layer_rows(layer, kept);
        [layer.X, layer.Y, layer.Z] = corners{:};
      end
    end
  end
end
