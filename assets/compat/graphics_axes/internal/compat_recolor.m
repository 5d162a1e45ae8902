function compat_recolor(ax, order)
  % Give an axes a new order of colours, and each series that has a colour of the old order its counterpart.
  state = compat_state(ax);
  if isfield(state, 'side')
    compat_recolor(state.right, order(min(2, size(order, 1)), :));
  end
  if any(isfield(state, {'side', 'left'}))
    order = order(1, :);
    set(ax, 'native', 'YColor', order);
  end
  before = get(ax, 'ColorOrder', 'native');
  set(ax, 'native', 'ColorOrder', order);
  children = compat_children(ax);
  turn = 0;
  for k = 1:numel(children)
    if isfield(compat_state(children(k)), 'decoration')
      continue
    end
    old = before(mod(turn, size(before, 1)) + 1, :);
    changed = false;
    for name = {'Color', 'FaceColor', 'CData'}
      if isprop(children(k), name{1}) && isequal(get(children(k), name{1}), old)
        set(children(k), name{1}, order(mod(turn, size(order, 1)) + 1, :));
        changed = true;
      end
    end
    turn = turn + changed;
  end
  set(ax, 'native', 'ColorOrderIndex', mod(turn, size(order, 1)) + 1);
end
