function [panels, extras] = compat_layout_panels(fig, canvas)
  % Sort the axes of a figure, as compat_figure_axes gives them, into panels and extras (legends and colour bars).
  % A panel is a plot, or hosts a grid of others: a tiled layout, or the first panel, which stands for the figure's
  % subplots and has a handle only if they share a title. free tells that the layout may move it, host is the index
  % of its host or 0, and span = [left right bottom top] is its share of the grid = [rows columns].
  panels = {struct('handle', [], 'state', struct(), 'kind', 'sheet', 'hosts', true, 'free', true, 'host', 0, ...
    'span', [0, 1, 0, 1], 'grid', [1, 1], 'outer', [0, 0, 1, 1])};
  extras = {};
  for one = compat_figure_axes(fig)
    panel = one{1};
    state = panel.state;
    panel.hosts = strcmp(panel.kind, 'tiledlayout');
    if isfield(state, 'peer')
      extras{end + 1} = panel;
    elseif isfield(state, 'holds') && strcmp(state.holds, 'title')
      root = panels{1};
      root.handle = panel.handle;
      root.state = state;
      panels{1} = root;
    elseif panel.hosts || ~any(isfield(state, {'decoration', 'left', 'owner'}))
      panel.free = compat_is_free(panel.handle, state);
      panel.outer = get(panel.handle, 'OuterPosition', 'native');
      whole = isequal(panel.outer, [0, 0, 1, 1]);
      panel.host = double(panel.free && whole && ~panel.hosts);
      panel.span = [0, 1, 0, 1];
      panel.grid = [1, 1];
      if panel.host == 1 && isfield(state, 'layout') && isfield(state.layout, 'span')
        panel.span = state.layout.span;
        panel.grid = state.layout.grid;
      end
      panels{end + 1} = panel;
    end
  end
  for k = 2:numel(panels)
    if panels{k}.hosts
      [tiles, spans, grid] = compat_tile_places(panels{k}.handle, canvas);
      for j = 2:numel(panels)
        panel = panels{j};
        found = find(tiles == panel.handle, 1);
        if ~isempty(found) && panel.free
          panel.host = k;
          panel.span = spans(found, :);
          panel.grid = grid;
          panels{j} = panel;
        end
      end
    end
  end
  panels = compat_pair_overlays(panels);
end
