function [ok, style] = compat_line_spec(text)
  % Read a line specification such as 'r--o'. style has those of Color, LineStyle and Marker that it gives.
  style = struct();
  ok = (ischar(text) && size(text, 1) <= 1) || (isa(text, 'string') && isscalar(text));
  if ~ok
    return
  end
  rest = lower(char(text));
  rest = rest(rest ~= ' ');
  words = {'square', 'diamond', 'pentagram', 'hexagram', 'red', 'green', 'blue', 'cyan', 'magenta', 'yellow', ...
    'black', 'white', 'sq', '--', '-.'};
  while ok && ~isempty(rest)
    word = rest(1);
    if numel(rest) > 1
      for k = find(strncmp(words, rest, 2))
        if strncmp(words{k}, rest, numel(words{k}))
          word = words{k};
          break
        end
      end
    end
    rest = rest(numel(word) + 1:end);
    if isempty(find('-:.o+*xsdv^<>ph_|rgbcmykw' == word(1), 1))
      ok = false;
      break
    elseif any(word(1) == '-:')
      name = 'LineStyle';
    elseif any(word(1) == 'rgbcmykw')
      name = 'Color';
      word = compat_color(word);
    else
      name = 'Marker';
      word = word(1);
    end
    ok = ~isfield(style, name);
    style.(name) = word;
  end
  if ~ok
    style = struct();
  end
end
