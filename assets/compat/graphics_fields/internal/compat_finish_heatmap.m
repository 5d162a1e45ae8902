function compat_finish_heatmap(cells)
  % Paint the cells of a heatmap, and write their values in them if there is room.
  ax = get(cells, 'Parent', 'native');
  state = compat_state(ax);
  p = state.properties;
  own = compat_state(cells);
  scene = compat_scene(ax);
  scale = compat_color_scale(ax);
  fontSize = get(ax, 'FontSize', 'native');
  drawn = compat_fingerprint({scene, scale, fontSize});
  if isfield(own, 'drawn') && isequal(own.drawn, drawn) && ~isempty(get(cells, 'Children', 'native'))
    return
  end
  compat_field_mark(cells, 'drawn', drawn);
  delete(get(cells, 'Children', 'native'));
  [rows, columns] = size(own.shown);
  [x, y] = meshgrid(1:columns, 1:rows);
  layer = compat_layer(repmat(x(:), 1, 4) + repmat([-1 1 1 -1] / 2, numel(x), 1), ...
    compat_scene_points(scene, 2, repmat(y(:), 1, 4) + repmat([-1 -1 1 1] / 2, numel(x), 1)), zeros(numel(x), 4));
  layer.face = compat_map_colors(scale, own.shown);
  missing = find(isnan(own.shown(:)));
  layer.face(missing, :) = repmat(p.MissingDataColor, numel(missing), 1);
  room = scene.pixels ./ [columns, rows];
  if strcmp(p.GridVisible, 'on') && min(room) >= 4
    layer.edge = [0.15 0.15 0.15];
  end
  compat_paint_faces(cells, layer, (1:numel(x))', 1);
  if isequal(p.CellLabelColor, 'none') || room(2) < 10 || room(1) < 10
    return
  end
  texts = compat_contour_texts(p.ColorDisplayData(:), p.CellLabelFormat);
  for k = find(isnan(p.ColorDisplayData(:)'))
    texts{k} = p.MissingDataLabel;
  end
  fontSize = floor(min([fontSize, room(2) / 1.6, (room(1) - 3) / (0.8 * max(cellfun('length', texts)))]));
  if fontSize < 6
    return
  end
  for k = 1:numel(texts)
    color = p.CellLabelColor;
    if ischar(color)
      color = repmat(double(layer.face(k, :) * [0.3; 0.59; 0.11] < 0.5), 1, 3);
    end
    __text__('native', 'Parent', cells, 'Position', [x(k), y(k), 0], 'String', texts{k}, 'FontSize', fontSize, ...
      'Color', color, 'HorizontalAlignment', 'center', 'VerticalAlignment', 'middle');
  end
end
