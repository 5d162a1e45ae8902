function colors = compat_color_list(value)
  % A row of red, green and blue for each colour of a matrix, or of a list of names.
  if isnumeric(value)
    colors = compat_color(value);
    return
  end
  names = cellstr(value);
  colors = zeros(numel(names), 3);
  for k = 1:numel(names)
    rgb = compat_color(names{k});
    if ischar(rgb)
      error('graphics:color', ['''', rgb, ''' cannot be part of an order of colours.']);
    end
    colors(k, :) = rgb;
  end
end
