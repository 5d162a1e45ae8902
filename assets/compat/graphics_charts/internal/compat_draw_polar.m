function compat_draw_polar(ax)
  % Work out the limits and ticks of polar axes, draw their grid, and put what they hold in its place.
  state = compat_state(ax);
  [p, state.changed] = compat_polar_axis_settings(state.properties, state.changed);
  for name = state.changed
    if isfield(p, [name{1}, 'Mode']) && ~any(strcmp(state.changed, [name{1}, 'Mode']))
      p.([name{1}, 'Mode']) = 'manual';
    end
  end
  radians = strcmp(compat_chart_word('ThetaAxisUnits', p.ThetaAxisUnits, {'degrees', 'radians'}), 'radians');
  unit = 1 + radians * (180 / pi - 1);
  if isfield(state, 'polar') && any(strcmp(state.changed, 'ThetaAxisUnits'))
    for name = setdiff({'ThetaLim', 'ThetaTick', 'RAxisLocation'}, state.changed)
      p.(name{1}) = p.(name{1}) * state.polar.unit / unit;
    end
  end
  children = get(ax, 'Children', 'native');
  [grid, radii] = compat_polar_contents(children, state.cartesian);
  p = compat_polar_rulers(p, radii, unit, min(compat_axes_pixels(ax)));
  places = {'right', 'top', 'left', 'bottom'};
  turns = {'clockwise', 'counterclockwise'};
  place = find(strcmp(places, compat_chart_word('ThetaZeroLocation', p.ThetaZeroLocation, places)));
  polar = struct('r', p.RLim, 'theta', p.ThetaLim * unit * pi / 180, 'unit', unit, 'zero', pi / 2 * (place - 1), ...
    'turn', 2 * find(strcmp(turns, compat_chart_word('ThetaDir', p.ThetaDir, turns))) - 3, ...
    'inward', strcmpi(p.RDir, 'reverse'));
  state.properties = p;
  state.changed = {};
  state.polar = polar;
  compat_state(ax, state);
  [parts, limits] = compat_polar_grid(ax, p, polar);
  set(ax, 'native', 'XLim', limits(1, :), 'YLim', limits(2, :));
  if isempty(grid)
    % cla has deleted it.
    grid = __hggroup__('Parent', ax, 'Tag', 'compat_polar_grid');
    compat_state(grid, struct('decoration', true));
    set(ax, 'native', 'Children', [grid; children(:)]);
  end
  compat_draw_parts(grid, parts, struct('polar', [], 'log', false(1, 3), 'reversed', false(1, 3), ...
    'limits', [limits; -1, 1]));
  for k = 1:numel(children)
    compat_polar_place(children(k), polar, state.cartesian);
  end
end
