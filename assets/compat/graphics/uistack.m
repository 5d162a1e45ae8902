function uistack(h, direction, steps)
  % Move graphics objects in front of their siblings, or behind them.
  % uistack(h, 'top'), 'bottom', 'up' or 'down', and uistack(h, 'up', steps)
  % Example:
  %   h = plot(magic(3));
  %   uistack(h(1), 'top');
  if nargin < 2
    direction = 'up';
  end
  if nargin < 3
    steps = 1;
  end
  moves = struct('top', Inf, 'bottom', -Inf, 'up', steps, 'down', -steps);
  move = moves.(compat_word('uistack', direction, {'top', 'bottom', 'up', 'down'}));
  for k = 1:numel(h)
    parent = get(h(k), 'Parent', 'native');
    children = compat_children(parent);
    places = 1:numel(children);
    moved = reshape(children == h(k), 1, []);
    places(moved) = places(moved) + move + sign(move) / 2;
    [~, order] = sort(places);
    set(parent, 'native', 'Children', children(order));
  end
end
