function ax = compat_field_axes(h)
  % The axes that h is, or lies in.
  ax = h;
  while ~isgraphics(ax, 'axes')
    ax = get(ax, 'Parent', 'native');
  end
end
