function ax = compat_new_plot(ax)
  % The axes to draw in (for [], the current one), cleared unless it is held.
  if isempty(ax)
    compat_next_figure();
    ax = gca();
  end
  if isgraphics(ax, 'axes')
    ax = compat_side(newplot(ax));
  end
end
