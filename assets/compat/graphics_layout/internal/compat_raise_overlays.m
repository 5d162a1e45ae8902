function compat_raise_overlays(fig, found)
  % Have legends painted after the plots of a figure, and annotations last. found is what compat_figure_axes gives.
  if numel(found) < 2
    return
  end
  children = compat_children(fig);
  ranks = (1:numel(children))' / (numel(children) + 1);
  for k = 1:numel(found)
    state = found{k}.state;
    rank = strcmp(found{k}.kind, 'legend') + 2 * (isfield(state, 'holds') && strcmp(state.holds, 'annotations'));
    ranks = ranks + rank * (children == found{k}.handle);
  end
  [ranks, order] = sort(ranks);
  if ~isequal(order, (1:numel(order))')
    set(fig, 'native', 'Children', children(order));
  end
end
