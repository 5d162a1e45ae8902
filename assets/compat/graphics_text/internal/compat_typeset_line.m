function line = compat_typeset_line(letters, styles, font, color)
  % Set one line of characters, with the styles of compat_tex_parse, as a block like that of compat_typeset.
  [none, height, below] = compat_text_size({}, font);
  above = height - below;
  count = numel(letters);
  % Fonts often put a combining accent through a Greek or a tall letter, so each is a run that is placed here.
  accents = [770, 771, 772, 775, 776, 8407; double('ˆ˜¯˙¨→')];
  accent = ([1, 1, 1, 1, 1, 1] * (accents(1, :)' * ones(1, count + 1) == ones(6, 1) * [double(letters), 0]) > 0);
  accent(1) = false;
  starts = 1:min(count, 1);
  if count > 1
    changes = (abs(styles(2:end, :) - styles(1:end - 1, :)) * ones(7, 1))' > 0;
    starts = [1, 1 + find(changes | accent(1:count - 1) | accent(2:count) | accent(3:count + 1))];
  end
  stops = [starts(2:end) - 1, count];
  runs = cell(1, numel(starts));
  places = zeros(numel(starts), 3);
  weights = {'normal', 'bold'};
  angles = {'normal', 'italic'};
  width = 0;
  x = 0;
  before = 0;
  for k = 1:numel(starts)
    style = styles(starts(k), :);
    own = font;
    if style(2) >= 0
      own{6} = weights{1 + style(2)};
    end
    if style(3) >= 0
      own{8} = angles{1 + style(3)};
    end
    if style(4) > 0
      own{4} = style(4);
    end
    levels = [];
    script = style(1);
    while script > 0
      levels = [script - 3 * floor(script / 3), levels];
      script = floor(script / 3);
    end
    rise = 0;
    for level = levels
      rise = rise + own{4} * (0.5 - 0.8 * (level == 2));
      own{4} = 0.76 * own{4};
    end
    own{4} = ceil(own{4} - 0.49);
    side = [levels, 0];
    if side(1) ~= before
      % A subscript and a superscript of one letter lie over each other.
      if side(1) == 0 || before == 0
        anchor = width;
      end
      x = anchor;
      before = side(1);
    end
    ink = color;
    if style(5) >= 0
      ink = style(5:7);
    end
    text = letters(starts(k):stops(k));
    if accent(starts(k))
      letter = letters(starts(k) - 1);
      tall = upper(letter) == letter || ~isempty(find(letter == 'bdfhijkltβδζθλξϕψ', 1));
      text = char(accents(2, accents(1, :) == double(text)));
      centre = x - advance / 2 + own{4} * (0.1 + 0.08 * tall) * strcmp(runs{k - 1}{end}, 'italic');
      rise = rise + own{4} * (0.3 * tall + 0.68 * (text == '→'));
      own([4, 8]) = {ceil(own{4} * (1 - 0.45 * (text == '→'))), 'normal'};
      [breadth, height, descent] = compat_text_size({text}, own);
      places(k, 1:2) = [centre - breadth / 2, floor(rise + 0.5) - descent];
      advance = 0;
    else
      [advance, height, descent] = compat_text_size({text}, own);
      places(k, 1:2) = [x, floor(rise + 0.5) - descent];
    end
    runs{k} = [{'String', text, 'Color', ink}, own];
    below = max(below, -places(k, 2));
    above = max(above, places(k, 2) + height);
    x = x + advance;
    width = max(width, x);
  end
  if count > 0 % or Nelson would give places a row
    places(:, 2) = places(:, 2) + below;
    places(:, 3) = width;
  end
  line = struct('size', [width, above + below], 'descent', below, 'places', places, 'runs', {runs});
end
