function placed = compat_text_backdrop(h, placed)
  % Add the background and the edge of the text h to what compat_place_block made of it.
  % They are those of a native text of spaces, which unlike a patch is not clipped and has no effect on the limits.
  face = get(h, 'BackgroundColor', 'native');
  edge = get(h, 'EdgeColor', 'native');
  if ischar(face) && ischar(edge)
    return
  end
  along = placed.corners(2, :) - placed.corners(1, :);
  sides = [hypot(along(1), along(2)), norm(placed.corners(4, :) - placed.corners(1, :))];
  font = {'FontName', 'helvetica', 'FontSize', 2};
  [hundred, line, descent, height] = compat_text_size({blanks(100)}, font);
  run = [{'String', blanks(round(100 * (abs(sides(1) - sides(2)) + height) / hundred)), ...
    'BackgroundColor', face, 'EdgeColor', edge, 'LineWidth', get(h, 'LineWidth', 'native'), ...
    'LineStyle', get(h, 'LineStyle', 'native'), 'Margin', (min(sides) - height) / 2 + get(h, 'Margin', 'native'), ...
    'Rotation', atan2(along(2), along(1)) * 180 / pi + 90 * (sides(2) > sides(1)), ...
    'HorizontalAlignment', 'center', 'VerticalAlignment', 'middle'}, font];
  placed.runs = [{run}, placed.runs];
  placed.points = [(placed.corners(1, :) + placed.corners(3, :)) / 2; placed.points];
end
