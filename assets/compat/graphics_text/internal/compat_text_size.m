function [widths, height, descent, full] = compat_text_size(strings, font)
  % The widths in pixels of a cell of plain lines of text, the height of a line, and its part below the baseline.
  % font is as compat_font gives it. full is the height by which Nelson aligns, with the room that some fonts leave
  % above their letters.
  probe = __text__('native', 'AutoParent', 'off', 'Interpreter', 'none', 'String', '|', font{:});
  bar = get(probe, 'BoundingBox', 'native');
  widths = zeros(size(strings));
  for k = 1:numel(strings)
    % Nelson measures ink. A bar after the text shows how far the pen has moved, spaces included.
    set(probe, 'native', 'String', [strings{k}, '|']);
    bounds = get(probe, 'BoundingBox', 'native');
    widths(k) = bounds(1) + bounds(3) - bar(1) - bar(3);
  end
  delete(probe);
  full = bar(4);
  descent = bar(2) + 1;
  height = descent + floor(1.25 * font{4} + 0.25);
end
