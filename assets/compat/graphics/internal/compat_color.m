function rgb = compat_color(spec)
  % Red, green and blue from a name, a letter, '#rgb', '#rrggbb' or numbers. Words such as 'none' pass through.
  % Of four numbers the last is an opacity, for which the colour is blended with white.
  if isnumeric(spec) || islogical(spec)
    rgb = double(spec);
    if isinteger(spec)
      rgb = rgb / double(intmax(class(spec)));
    end
    if isvector(rgb)
      rgb = reshape(rgb, 1, []);
    end
    if ~any(size(rgb, 2) == [3 4]) || ~all(rgb(:) >= 0 & rgb(:) <= 1)
      error('graphics:color', 'A colour must be a name, or three numbers from 0 to 1.');
    end
    if size(rgb, 2) == 4
      rgb = 1 - (1 - rgb(:, 1:3)) .* repmat(rgb(:, 4), 1, 3);
    end
    return
  end
  text = lower(strtrim(char(spec)));
  if isscalar(text) && ~isempty(find('rgbcmykw' == text, 1))
    letters = [1 0 0; 0 1 0; 0 0 1; 0 1 1; 1 0 1; 1 1 0; 0 0 0; 1 1 1];
    rgb = letters('rgbcmykw' == text, :);
    return
  end
  name = compat_property_name(text, {'red', 'green', 'blue', 'cyan', 'magenta', 'yellow', 'black', 'white'});
  if any(strcmp(text, {'none', 'flat', 'auto', 'interp', 'texturemap'}))
    rgb = text;
  elseif ~isempty(name)
    name = strrep(name, 'black', 'k');
    rgb = compat_color(name(1));
  elseif ~isempty(regexp(text, '^#([0-9a-f]{3}){1,2}$', 'once'))
    digits = double(text(2:end)) - 48 - 39 * (text(2:end) >= 'a');
    if numel(digits) == 3
      digits = digits([1 1 2 2 3 3]);
    end
    rgb = (16 * digits([1 3 5]) + digits([2 4 6])) / 255;
  else
    error('graphics:color', ['''', text, ''' is not a colour. Use a name such as ''red'', ''#rrggbb'' or [r g b].']);
  end
end
