function ax = compat_text_axes(h)
  % The axes that holds an object, which may lie in a group.
  ax = h;
  while ~strcmp(get(ax, 'Type', 'native'), 'axes')
    ax = get(ax, 'Parent', 'native');
  end
end
