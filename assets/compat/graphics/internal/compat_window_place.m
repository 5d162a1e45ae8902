function place = compat_window_place(value, units)
  % Check the Position of a figure, and return it in pixels.
  place = round(compat_to_pixels(compat_rectangle('Position', value), units, compat_screen_size()));
  if any(place(3:4) < 1 | place(3:4) > 8000)
    error('graphics:value', ['A figure must be from 1 to 8000 pixels each way. Its Units are ', units, '.']);
  end
end
