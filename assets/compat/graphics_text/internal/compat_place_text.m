function placed = compat_place_text(h, own, frame)
  % Set the text h, whose state has the properties own, at its Position (see compat_place_block).
  block = compat_typeset(own.String, own.Interpreter, compat_font(h), get(h, 'Color', 'native'), Inf);
  placed = compat_place_block(block, compat_point_pixels(frame, own.Position, own.Units), ...
    get(h, 'HorizontalAlignment', 'native'), own.VerticalAlignment, own.Rotation);
end
