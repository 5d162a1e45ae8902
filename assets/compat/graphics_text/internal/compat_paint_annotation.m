function compat_paint_annotation(h)
  % Draw an annotation for the present size of its figure.
  state = compat_state(h);
  own = state.properties;
  frame = compat_frame(compat_text_axes(h));
  canvas = frame.canvas;
  place = own.Position .* repmat(compat_unit_pixels(own.Units, canvas), 1, 2);
  if isfield(own, 'X')
    parts = compat_arrow_parts(own, place, frame);
  elseif isfield(own, 'String')
    parts = compat_text_box_parts(own, place, frame);
  else
    outline = [-1, -1; 1, -1; 1, 1; -1, 1];
    if strcmp(state.kind, 'ellipseshape')
      % Nelson rounds each corner to a pixel, so more corners would make it rougher.
      corners = 4 * ceil(sqrt(sum(abs(place(3:4)))) / 1.6 + 1);
      angles = (1:corners)' * 2 * pi / corners;
      outline = [cos(angles), sin(angles)];
    end
    edge = own.EdgeColor;
    if strcmp(edge, 'auto')
      edge = own.Color;
    end
    outline = compat_turn_points((outline + 1) * diag(place(3:4) / 2), own.Rotation, place(1:2));
    parts = compat_shape_parts(outline, canvas, own.FaceColor, own.FaceAlpha, edge, own.LineWidth, own.LineStyle);
  end
  compat_fill_group(h, parts);
end
