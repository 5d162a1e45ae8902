function overlay = compat_add_overlay(ax)
  % Lay a second axes over an axes, to hold a y axis on the right, and give each side its colour.
  fig = get(ax, 'Parent', 'native');
  current = get(fig, 'CurrentAxes', 'native');
  order = get(ax, 'ColorOrder', 'native');
  colours = order([1, min(2, size(order, 1))], :);
  looks = compat_axes_looks();
  overlay = axes('native', fig, looks{:}, 'Position', get(ax, 'Position', 'native'), 'Color', 'none', ...
    'YAxisLocation', 'right', 'YColor', colours(2, :), 'ColorOrder', colours(2, :), ...
    'NextPlot', get(ax, 'NextPlot', 'native'));
  set(fig, 'native', 'CurrentAxes', current);
  styles = {'-'; '--'; ':'; '-.'; '-o'; '-^'; '-*'};
  compat_state(overlay, struct('left', ax, 'owner', ax, 'added', struct('LineStyleOrder', {styles})));
  state = compat_state(ax);
  state.right = overlay;
  state.added.LineStyleOrder = styles;
  plotted = ~isempty(compat_listed_children(ax, true));
  compat_state(ax, state);
  set(ax, 'native', 'YColor', colours(1, :), 'ColorOrder', colours(1, :), 'ColorOrderIndex', 1, ...
    'LineStyleOrderIndex', 1 + plotted);
end
