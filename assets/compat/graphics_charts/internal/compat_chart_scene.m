function scene = compat_chart_scene(h, state)
  % What the drawing of a chart depends on, besides its properties.
  ax = get(h, 'Parent', 'native');
  scene = struct('h', h, 'ax', ax, 'state', state, 'final', false, 'polar', [], 'colors', []);
  scene.limits = [get(ax, 'XLim', 'native'); get(ax, 'YLim', 'native'); get(ax, 'ZLim', 'native')];
  scene.log = strcmp({get(ax, 'XScale', 'native'), get(ax, 'YScale', 'native'), get(ax, 'ZScale', 'native')}, 'log');
  scene.reversed = strcmp({get(ax, 'XDir', 'native'), get(ax, 'YDir', 'native'), get(ax, 'ZDir', 'native')}, 'reverse');
  scene.angles = get(ax, 'View', 'native');
  scene.pixels = compat_axes_pixels(ax);
  order = get(ax, 'ColorOrder', 'native');
  scene.color = order(mod(state.properties.SeriesIndex - 1, size(order, 1)) + 1, :);
  owner = compat_state(ax);
  if isfield(owner, 'kind') && isfield(owner, 'polar')
    scene.polar = owner.polar;
  end
end
