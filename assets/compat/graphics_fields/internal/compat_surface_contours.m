function both = compat_surface_contours(h)
  % Draw the contours of a surface on the floor of its axes. The result is the surface and the contours.
  ax = compat_field_axes(h);
  values = compat_contour_properties();
  [values.XData, values.YData, values.ZData] = deal(get(h, 'XData'), get(h, 'YData'), double(get(h, 'ZData')));
  values.ZLocation = 'zmin';
  both = [h; compat_field(ax, 'contour', values, 'compat_draw_contour', {})];
  compat_field_mark(both(2), 'tight', '');
  % The floor is behind the surface, so it is painted first.
  children = get(ax, 'Children', 'native');
  set(ax, 'native', 'Children', children([1:end - 2, end, end - 1]));
end
