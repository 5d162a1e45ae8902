function lgd = compat_legend_of(ax)
  % The legend of an axes, or [].
  lgd = [];
  for one = compat_figure_axes(get(ax, 'Parent', 'native'))
    if strcmp(one{1}.kind, 'legend') && one{1}.state.peer == ax
      lgd = one{1}.handle;
    end
  end
end
