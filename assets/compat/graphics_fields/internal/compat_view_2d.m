function compat_view_2d(ax)
  % Give an axes that is not held the frame of a chart that fills it.
  if isgraphics(ax, 'axes') && ~strcmp(get(ax, 'NextPlot', 'native'), 'add')
    set(ax, 'native', 'Box', 'on', 'Layer', 'top');
  end
end
