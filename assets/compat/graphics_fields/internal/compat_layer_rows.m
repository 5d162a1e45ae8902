function layer = compat_layer_rows(layer, rows)
  % A layer with only some of its polygons.
  count = size(layer.X, 1);
  for name = {'X', 'Y', 'Z', 'face', 'edge', 'alpha', 'depth'}
    if size(layer.(name{1}), 1) == count
      layer.(name{1}) = layer.(name{1})(rows, :);
    end
  end
end
