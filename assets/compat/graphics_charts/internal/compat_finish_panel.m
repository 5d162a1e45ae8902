function compat_finish_panel(panel)
  % Move a panel to its place in its host, whose own place is now final.
  state = compat_state(panel);
  host = state.owner;
  pairs = {'Position', compat_panel_position(host, state.shares)};
  if state.linked
    for name = {'XLim', 'XTick', 'XGrid', 'YGrid'}
      pairs = [pairs, {name{1}, get(host, name{1}, 'native')}];
    end
  end
  set(panel, 'native', pairs{:});
end
