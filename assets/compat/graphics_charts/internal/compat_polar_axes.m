function ax = compat_polar_axes(ax, cartesian)
  % Polar axes (for [], the current ones) to draw in, cleared unless they are held.
  % With cartesian given, lines and texts added later keep x and y as their coordinates, as after polar and compass.
  if isempty(ax)
    ax = gca();
  end
  state = compat_state(ax);
  held = strcmp(get(ax, 'NextPlot', 'native'), 'add');
  if held && isfield(state, 'kind') && strcmp(state.kind, 'polaraxes')
    return
  elseif held && ~isempty(get(ax, 'Children', 'native'))
    if nargin > 1
      return
    end
    error('graphics:polar', 'A polar chart cannot be added to Cartesian axes. Use hold off, or a new figure.');
  end
  ax = compat_new_plot(ax);
  set(ax, 'Color', 'none', 'XColor', 'none', 'YColor', 'none', 'XTick', [], 'YTick', [], 'XGrid', 'on', ...
    'DataAspectRatio', [1, 1, 1]);
  p = struct('RLim', [0, 1], 'ThetaLim', [0, 360], 'RTick', [], 'ThetaTick', [], 'RTickLabel', {{}}, ...
    'ThetaTickLabel', {{}}, 'RDir', 'normal', 'ThetaDir', 'counterclockwise', 'ThetaZeroLocation', 'right', ...
    'ThetaAxisUnits', 'degrees', 'RAxisLocation', 80, 'RTickLabelRotation', 0, 'RGrid', 'on', 'ThetaGrid', 'on', ...
    'RColor', [0.15, 0.15, 0.15], 'ThetaColor', [0.15, 0.15, 0.15], 'Color', [1, 1, 1], 'GridLineStyle', '-', ...
    'GridColor', [0.15, 0.15, 0.15], 'GridAlpha', 0.15, 'RMinorGrid', 'off', 'ThetaMinorGrid', 'off', ...
    'RTickLabelFormat', '', 'ThetaTickLabelFormat', '');
  for name = {'RLim', 'ThetaLim', 'RTick', 'ThetaTick', 'RTickLabel', 'ThetaTickLabel', 'RAxisLocation'}
    p.([name{1}, 'Mode']) = 'auto';
  end
  p.RAxis = struct('Label', struct('String', '', 'FontSize', [], 'Color', [0.15, 0.15, 0.15]), 'Visible', 'on');
  p.ThetaAxis = p.RAxis;
  compat_state(ax, compat_merged(compat_state(ax), struct('kind', 'polaraxes', 'properties', p, 'changed', {{}}, ...
    'draw', 'compat_draw_polar', 'finish', {{'compat_draw_polar', 'compat_draw_polar'}}, ...
    'stage', [1, 4], 'cartesian', nargin > 1, 'inset', [18, 18, 18, 0])));
  grid = __hggroup__('Parent', ax, 'Tag', 'compat_polar_grid');
  compat_state(grid, struct('decoration', true));
  compat_draw_polar(ax);
end
