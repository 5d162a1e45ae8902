function layers = compat_contour_layers(h, state, scene)
  % Add the lines and labels of a contour plot to h, and give the layers that fill between them.
  p = state.properties;
  layers = {};
  if ~isempty(state.problem)
    compat_notice(['A contour plot is not drawn. ', state.problem]);
    return
  end
  height = p.ZLocation;
  if any(strcmp(height, {'zmin', 'zmax'}))
    height = scene.limits(3, 1 + strcmp(height, 'zmax'));
    if scene.log(3)
      height = 10 ^ height;
    end
  end
  if strcmp(p.Fill, 'on') && isnumeric(height) && ~isempty(p.LevelList)
    layers = {compat_contour_bands(p, scene, height)};
  end
  if isempty(p.ContourMatrix)
    return
  end
  [points, levels, starts] = compat_contour_lines(p.ContourMatrix);
  z = levels;
  if isnumeric(height)
    z(:) = height;
  end
  if strcmp(p.ShowText, 'on')
    look = struct('FontSize', 9, 'Color', p.LabelColor);
    if isfield(state, 'look')
      look = state.look;
    end
    [labels, covered] = compat_contour_labels(points, levels, starts, p.TextList, state.labels, ...
      p.LabelSpacing, look.FontSize, scene);
    for k = 1:numel(labels)
      if strcmp(p.LabelColor, 'flat')
        look.Color = compat_map_colors(scene.scale, levels(labels(k).index));
      end
      pairs = compat_set_pairs({look}, 1);
      __text__('native', 'Parent', h, 'Position', [labels(k).place, z(labels(k).index)], 'String', labels(k).text, ...
        'Rotation', labels(k).angle, 'HorizontalAlignment', 'center', 'VerticalAlignment', 'middle', pairs{:});
    end
    points(:, find(covered)) = NaN;
  end
  if isequal(p.LineColor, 'none') || strcmp(p.LineStyle, 'none')
    return
  end
  if strcmp(p.Fill, 'on')
    % The level from which filling starts is no line.
    points(:, find(levels <= min(p.ZData(:)))) = NaN;
  end
  points = compat_contour_within(points, scene);
  sets = levels;
  if isnumeric(p.LineColor)
    sets(:) = 0;
  end
  for level = unique(sets)
    color = p.LineColor;
    if ischar(color)
      color = compat_map_colors(scene.scale, level);
    end
    own = sets == level;
    __line__('native', 'Parent', h, 'XData', points(1, own), 'YData', points(2, own), 'ZData', z(own), ...
      'Color', 1 - p.EdgeAlpha * (1 - color), 'LineStyle', p.LineStyle, 'LineWidth', p.LineWidth, ...
      'XDataMode', 'manual');
  end
end
