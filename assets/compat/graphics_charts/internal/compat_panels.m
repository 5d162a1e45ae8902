function panels = compat_panels(host, cells)
  % Axes inside the box of another, which keeps the title and the place in the layout.
  % cells has a row for each, as a Position in shares of that box. They end with their host.
  fig = ancestor(host, 'figure');
  set(host, 'Color', 'none', 'YColor', 'none', 'YTick', []);
  compat_field_mark(host, 'hosts', true);
  panels = cell(size(cells, 1), 1);
  for k = 1:numel(panels)
    panels{k} = axes('Parent', fig, 'Position', compat_panel_position(host, cells(k, :)));
  end
  set(fig, 'CurrentAxes', host);
end
