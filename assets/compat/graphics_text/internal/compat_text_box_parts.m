function parts = compat_text_box_parts(own, place, frame)
  % The parts for compat_fill_group that draw a textbox annotation at place = [left bottom width height] in pixels.
  fit = strcmp(own.FitBoxToText, 'on') || isequal(own.FitBoxToText, true) || place(3) < 4 * own.Margin;
  limit = place(3) - 2 * own.Margin;
  if fit
    limit = Inf;
  end
  block = compat_annotation_block(own, own.Color, limit);
  across = 0.5 * strcmp(own.HorizontalAlignment, 'center') + strcmp(own.HorizontalAlignment, 'right');
  up = 0.5 * strcmp(own.VerticalAlignment, 'middle') + any(strcmp(own.VerticalAlignment, {'top', 'cap'}));
  box = [0, 0, place(3:4)];
  if fit && ~isempty(own.String)
    extent = block.size + 2 * own.Margin;
    corner = (place(3:4) - extent) .* [across, up];
    box = [corner, corner + extent];
  end
  point = box(1:2) + own.Margin + [across, up] .* (box(3:4) - box(1:2) - 2 * own.Margin);
  outline = compat_turn_points([box([1, 3, 3, 1]); box([2, 2, 4, 4])]', own.Rotation, place(1:2));
  placed = compat_place_block(block, compat_turn_points(point, own.Rotation, place(1:2)), own.HorizontalAlignment, ...
    own.VerticalAlignment, own.Rotation);
  parts = [compat_shape_parts(outline, frame.canvas, own.BackgroundColor, own.FaceAlpha, own.EdgeColor, ...
    own.LineWidth, own.LineStyle), compat_text_parts(frame, placed.runs, placed.points)];
end
