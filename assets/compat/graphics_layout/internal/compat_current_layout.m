function layout = compat_current_layout(fig)
  % The tiled layout that nexttile adds to: that of the current axes, or else the newest. [] if the figure has none.
  layout = [];
  current = get(fig, 'CurrentAxes', 'native');
  for one = compat_figure_axes(fig)
    state = one{1}.state;
    if strcmp(one{1}.kind, 'tiledlayout')
      layout = one{1}.handle;
    elseif isequal(one{1}.handle, current) && isfield(state, 'layout') && isfield(state.layout, 'host')
      layout = state.layout.host;
    end
  end
end
