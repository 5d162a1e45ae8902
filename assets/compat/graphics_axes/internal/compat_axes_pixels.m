function pixels = compat_axes_pixels(ax)
  % The width and height of the Position of an axes, in pixels.
  place = compat_figure_place(get(ax, 'Parent', 'native'));
  position = get(ax, 'Position', 'native');
  pixels = position(3:4) .* place(3:4);
end
