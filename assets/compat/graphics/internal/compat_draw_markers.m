function compat_draw_markers(h)
  % Draw the markers that a line cannot draw itself: those at its MarkerIndices, and filled triangles and stars.
  state = compat_state(h);
  style = state.added;
  compat_remove_markers(h);
  x = get(h, 'XData', 'native');
  y = get(h, 'YData', 'native');
  z = get(h, 'ZData', 'native');
  if strcmp(get(h, 'Visible', 'native'), 'off') || numel(x) ~= numel(y)
    return
  end
  places = 1:numel(x);
  if isfield(style, 'MarkerIndices')
    places = reshape(double(style.MarkerIndices), 1, []);
    places = places(places >= 1 & places <= numel(x));
    style = rmfield(style, 'MarkerIndices');
  end
  if ~isempty(z)
    z = z(places);
  end
  [pairs, hollow] = compat_marker_pairs(style, get(h, 'Color', 'native'));
  parent = get(h, 'Parent', 'native');
  common = {'Parent', parent, 'AutoParent', 'off', 'XData', x(places), 'YData', y(places), 'ZData', z, ...
    'LineStyle', 'none', 'Tag', 'compat_markers', ...
    'UserData', struct('compat_state', struct('decoration', true, 'of', h), 'user', {[]})};
  layers = {[pairs, {'LineWidth', get(h, 'LineWidth', 'native')}]};
  if hollow
    layers = [compat_marker_filling(pairs), {[layers{1}, {'MarkerFaceColor', 'none'}]}];
  end
  made = [];
  for k = 1:numel(layers)
    made = [made; __line__('native', common{:}, layers{k}{:})];
  end
  children = get(parent, 'Children', 'native');
  place = find(children == h);
  children = [children; made];
  count = numel(children) - numel(made);
  set(parent, 'native', 'Children', children([1:place, count + 1:numel(children), place + 1:count]));
end
