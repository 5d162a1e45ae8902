function ax = compat_pie_axes(ax)
  % Axes without rulers in which a circle of radius 1 has room for labels.
  ax = compat_new_plot(ax);
  if ~strcmp(get(ax, 'NextPlot', 'native'), 'add')
    set(ax, 'XLim', [-1.2, 1.2], 'YLim', [-1.2, 1.25], 'DataAspectRatio', [1, 1, 1]);
    axis(ax, 'off');
  end
end
