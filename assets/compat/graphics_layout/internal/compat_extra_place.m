function [extra, owner] = compat_extra_place(extra)
  % Add its location to a legend or a colour bar from compat_figure_axes, and tell what it lies by: its axes, or
  % for Layout.Tile = 'east' and the like the whole tiled layout.
  own = extra.state.properties;
  owner = extra.state.peer;
  extra.location = lower(own.Location);
  if isfield(own, 'Layout') && isfield(own.Layout, 'Tile') && ischar(own.Layout.Tile)
    extra.location = [lower(own.Layout.Tile), 'outside'];
    state = compat_state(owner);
    if isfield(state, 'layout') && isfield(state.layout, 'host')
      owner = state.layout.host;
    end
  end
end
