function block = compat_typeset(value, interpreter, font, color, limit)
  % Set a text as runs of one font each, since a native text has one line and one font.
  % Lines wider than limit pixels are broken at spaces. block has the size, the descent of the last line, and for
  % each run its native pairs and a row of places: x and y of its lower left from the block's, and its line's width.
  [letters, styles] = compat_tex_parse(value, interpreter);
  if strcmp(interpreter, 'latex')
    % As in MATLAB, only the markup makes LaTeX bold.
    font{6} = 'normal';
  end
  if isempty(styles) && isempty(find(letters == 10, 1))
    [width, height, descent] = compat_text_size({letters}, font);
    if width <= limit
      block = struct('size', [width, height], 'descent', descent, 'places', [0, 0, width], ...
        'runs', {{[{'String', letters, 'Color', color}, font]}});
      return
    end
  end
  if isempty(styles)
    styles = ones(numel(letters), 1) * [0, -1, -1, -1, -1, -1, -1];
  end
  block = struct('size', [0, 0], 'descent', 0, 'places', zeros(0, 3), 'runs', {{}});
  ends = [0, find(letters == 10), numel(letters) + 1];
  while numel(ends) > 1
    span = ends(1) + 1:ends(2) - 1;
    line = compat_typeset_line(letters(span), styles(span, :), font, color);
    spaces = find(letters(span(2:end - 1)) == ' ') + 1;
    if line.size(1) > limit && ~isempty(spaces)
      [distance, nearest] = min(abs(spaces - numel(span) / ceil(line.size(1) / max(limit, 1))));
      ends = [ends(1), ends(1) + spaces(nearest), ends(2:end)];
    else
      block.places(:, 2) = block.places(:, 2) + line.size(2);
      block.places = [block.places; line.places];
      block.runs = [block.runs, line.runs];
      block.size = [max(block.size(1), line.size(1)), block.size(2) + line.size(2)];
      block.descent = line.descent;
      ends = ends(2:end);
    end
  end
end
