function colors = compat_color_data(name, data, count)
  % A row of red, green and blue, or one value for the colour map, for each of count items.
  colors = double(data);
  if size(colors, 2) == 3 && any(size(colors, 1) == [1, count]) && (count ~= 3 || all(colors(:) >= 0 & colors(:) <= 1))
    colors = repmat(compat_color(data), count / size(colors, 1), 1);
  elseif isvector(colors) && any(numel(colors) == [1, count])
    colors = colors(:) + zeros(count, 1);
  else
    error('graphics:color', '%s must be one colour, or a value or an RGB row for each of the %d items.', name, count);
  end
end
