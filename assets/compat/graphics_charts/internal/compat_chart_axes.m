function ax = compat_chart_axes(ax, box)
  % The Cartesian axes for a new chart, cleared unless it is held, and then with its Box set.
  ax = compat_new_plot(ax);
  if ~strcmp(get(ax, 'NextPlot', 'native'), 'add')
    set(ax, 'native', 'Box', box);
  end
end
