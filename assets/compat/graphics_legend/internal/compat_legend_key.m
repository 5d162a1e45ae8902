function key = compat_legend_key(h)
  % How a legend shows a series: a line with a marker, a box, or both, as a struct of MATLAB's properties.
  key = struct('LineStyle', 'none', 'LineWidth', 0.5, 'Color', [0, 0, 0], 'Marker', 'none', 'MarkerSize', 6, ...
    'MarkerEdgeColor', 'auto', 'MarkerFaceColor', 'none', 'FaceColor', 'none', 'EdgeColor', 'none', 'FaceAlpha', 1, ...
    'box', false);
  state = compat_state(h);
  type = get(h, 'Type', 'native');
  given = struct();
  if isfield(state, 'key')
    given = state.key;
  elseif strcmp(type, 'hggroup')
    children = compat_children(h);
    if ~isempty(children)
      key = compat_legend_key(children(1));
    end
    return
  else
    names = struct('line', {{'LineStyle', 'LineWidth', 'Color', 'Marker', 'MarkerSize', 'MarkerEdgeColor', ...
      'MarkerFaceColor'}}, 'scatter', {{'Marker', 'MarkerEdgeColor', 'MarkerFaceColor'}}, ...
      'patch', {{'FaceColor', 'EdgeColor', 'FaceAlpha', 'LineWidth', 'LineStyle'}}, ...
      'surface', {{'FaceColor', 'EdgeColor'}}, 'contour', {{'EdgeColor', 'LineWidth', 'LineStyle'}});
    if isfield(names, type)
      for name = names.(type)
        given.(name{1}) = get(h, name{1});
      end
    end
  end
  key.box = any(isfield(given, {'FaceColor', 'EdgeColor'}));
  if key.box || (isfield(given, 'Color') && ~isfield(given, 'Marker'))
    key.LineStyle = '-';
  end
  for name = fieldnames(given)'
    value = given.(name{1});
    if endsWith(name{1}, 'Color') && ischar(value) && any(strcmp(value, {'flat', 'interp', 'texturemap'}))
      % Its colours come from data, for which the middle of their range stands.
      scale = compat_color_scale(compat_text_axes(h));
      range = scale.limits;
      if isfield(state, 'crange') && ~isempty(state.crange)
        range = state.crange;
      end
      value = compat_map_colors(scale, (range(1) + range(2)) / 2);
    elseif endsWith(name{1}, 'Color') && isnumeric(value) && numel(value) > 3
      value = compat_color(value(1, :));
    end
    key.(name{1}) = value;
  end
  if ~isnumeric(key.FaceAlpha)
    key.FaceAlpha = 1;
  end
end
