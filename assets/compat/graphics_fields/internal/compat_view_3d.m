function compat_view_3d(ax)
  % Give an axes that is not held the view and the grid of a 3-D chart.
  if isgraphics(ax, 'axes') && ~strcmp(get(ax, 'NextPlot', 'native'), 'add')
    set(ax, 'native', 'View', [-37.5 30], 'XGrid', 'on', 'YGrid', 'on', 'ZGrid', 'on');
  end
end
