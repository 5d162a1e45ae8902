function compat_clear_axes(ax)
  % Delete what is plotted in an axes, and start its colours again.
  children = compat_listed_children(ax, false);
  for k = 1:numel(children)
    if isgraphics(children(k)) && get(children(k), 'Parent', 'native') == ax
      delete(children(k));
    end
  end
  set(ax, 'native', 'ColorOrderIndex', 1, 'LineStyleOrderIndex', 1);
end
