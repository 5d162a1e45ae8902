function position = compat_position_pixels(ax, canvas)
  % The Position of an axes in the whole pixels that Nelson draws it in.
  position = get(ax, 'Position', 'native');
  if strcmp(get(ax, 'Units', 'native'), 'normalized')
    position = position .* [canvas, canvas];
  end
  position = fix(position);
  position([false, false, position(3:4) < 1]) = 1;
end
