function [widths, height, descent, full] = compat_text_size(strings, font)
  % The widths in pixels of a cell of plain lines of text, the height of a line, and its part below the baseline.
  % font is as compat_font gives it. full is the height by which Nelson aligns, with the room that some fonts leave
  % above their letters.
  % A finish asks for the same few texts again and again, so their widths are kept.
  persistent fonts measured
  name = jsonencode(font);
  place = find(strcmp(fonts, name), 1);
  probe = [];
  if isempty(place)
    probe = __text__('native', 'AutoParent', 'off', 'Interpreter', 'none', 'String', '|', font{:});
    known = struct('bar', get(probe, 'BoundingBox', 'native'), 'strings', {{''}}, 'widths', 0);
    fonts = [fonts, {name}];
    measured = [measured, {known}];
    place = numel(fonts);
  end
  known = measured{place};
  widths = zeros(size(strings));
  for k = 1:numel(strings)
    found = find(strcmp(known.strings, strings{k}), 1);
    if ~isempty(found)
      widths(k) = known.widths(found);
      continue
    elseif isempty(probe)
      probe = __text__('native', 'AutoParent', 'off', 'Interpreter', 'none', font{:});
    end
    % Nelson measures ink. A bar after the text shows how far the pen has moved, spaces included.
    set(probe, 'native', 'String', [strings{k}, '|']);
    widths(k) = (get(probe, 'BoundingBox', 'native') - known.bar) * [1; 0; 1; 0];
    kept = 1:numel(known.widths) - (numel(known.widths) == 200);
    known.strings = [strings(k), known.strings(kept)];
    known.widths = [widths(k), known.widths(kept)];
  end
  if ~isempty(probe)
    delete(probe);
    measured{place} = known;
  end
  full = known.bar(4);
  descent = known.bar(2) + 1;
  height = descent + floor(1.25 * font{4} + 0.25);
end
