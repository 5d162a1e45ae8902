function h = compat_patch(ax, data, pairs)
  % Make a patch from the data X, Y, C or X, Y, Z, C, if there are any, and from properties.
  values = compat_face_properties('FaceColor', [0 0 0], 'Vertices', [], 'Faces', [], 'FaceVertexCData', [], ...
    'FaceVertexAlphaData', [], 'LineJoin', 'miter');
  given = {};
  if ~isempty(data)
    letters = 'XYZ';
    for k = 1:numel(data) - 1
      given = [given, {[letters(k), 'Data'], compat_axis_values(compat_field_axes(ax), letters(k), data{k})}];
    end
    color = data{end};
    corners = size(given{2}, 1);
    if isvector(given{2})
      corners = size(given{4}, 1 + isrow(given{4}));
    end
    [faces, triplet] = deal(max(numel(given{2}), numel(given{4})) / max(corners, 1), isequal(size(color), [1 3]));
    if ~isnumeric(color) || (triplet && all(color >= 0 & color <= 1))
      [styled, style] = compat_line_spec(color);
      if styled && isfield(style, 'Color')
        color = style.Color;
      end
      values.FaceColor = compat_color(color);
    else
      given = [given, {'CData', color}];
      values.FaceColor = 'interp';
      if any(numel(color) / size(color, 3) == [1, faces])
        values.FaceColor = 'flat';
      end
    end
  end
  h = compat_field(ax, 'patch', values, 'compat_draw_patch', [given, pairs]);
  state = compat_state(h);
  if ~isempty(state.problem)
    delete(h);
    error('graphics:data', state.problem);
  end
end
