function rgb = compat_true_color(values)
  % Intensities as doubles from 0 to 1. Integers count up to the greatest of their class.
  rgb = double(values);
  if isinteger(values)
    rgb = rgb / double(intmax(class(values)));
  end
  rgb(rgb < 0) = 0;
  rgb(rgb > 1) = 1;
end
