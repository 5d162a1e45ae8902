function value = compat_read_legend(lgd, name)
  % The String or the Position of a legend, as its axes now is.
  state = compat_legend_update(lgd);
  if strcmp(name, 'Position') && ~strcmp(state.properties.Location, 'none')
    fig = get(lgd, 'Parent', 'native');
    get(state.peer, 'XLim');
    if endsWith(state.properties.Location, 'outside')
      compat_layout(fig);
    end
    compat_place_legend(lgd, compat_canvas(fig));
    state = compat_state(lgd);
  end
  value = state.properties.(name);
end
