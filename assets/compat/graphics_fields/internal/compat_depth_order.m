function [front, before] = compat_depth_order(ax)
  % Let the faces in a 3-D view hide the lines and markers behind them, for the time of painting.
  % Nelson paints object after object. So the faces move after the lines, and a group follows with copies of what
  % lies in front of them. The caller deletes front, which may be [], and gives the axes its Children from before.
  front = [];
  before = compat_children(ax);
  if numel(before) < 2 || isequal(get(ax, 'View', 'native'), [0 90])
    return
  end
  [patches, curves, roles] = compat_depth_objects(before);
  if isempty(patches) || isempty(curves)
    return
  end
  scene = compat_scene(ax);
  if scene.flat
    return
  end
  buffer = compat_depth_buffer(patches, scene);
  front = __hggroup__('native', 'Parent', ax, 'AutoParent', 'off');
  compat_state(front, struct('decoration', true));
  last = find(roles == 'c' | roles == 'f', 1, 'last');
  places = 1:numel(before);
  places = places + (places <= last) .* ((roles == 'f') + 3 * (roles == 't')) .* numel(before) ...
    + (places > last) * 4 * numel(before);
  [~, order] = sort([places, 2.5 * numel(before)]);
  children = [before; front];
  set(ax, 'native', 'Children', children(order));
  for k = 1:numel(curves)
    compat_copy_front(front, curves{k}, buffer, scene);
  end
end
