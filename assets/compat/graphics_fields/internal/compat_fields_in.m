function found = compat_fields_in(target, kinds)
  % The charts of these kinds within an axes or a group, or the targets themselves, as a cell.
  found = {};
  for k = 1:numel(target)
    state = compat_state(target(k));
    if isfield(state, 'kind') && any(strcmp(state.kind, kinds))
      found{end + 1} = target(k);
    elseif ~isfield(state, 'kind') && ~isfield(state, 'decoration')
      found = [found, compat_fields_in(get(target(k), 'Children', 'native'), kinds)];
    end
  end
end
