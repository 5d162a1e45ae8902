function ax = compat_new_plot(ax)
  % The axes to draw in (for [], the current one), cleared unless it is held.
  if isempty(ax)
    ax = gca();
  end
  if strcmp(get(ax, 'Type', 'native'), 'axes')
    ax = newplot(ax);
  end
end
