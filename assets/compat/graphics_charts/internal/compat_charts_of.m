function found = compat_charts_of(ax, kinds)
  % The charts of these kinds in an axes, oldest first, as a cell.
  found = {};
  children = get(ax, 'Children', 'native');
  for k = 1:numel(children)
    state = compat_state(children(k));
    if isfield(state, 'kind') && any(strcmp(state.kind, kinds))
      found{end + 1} = children(k);
    end
  end
end
