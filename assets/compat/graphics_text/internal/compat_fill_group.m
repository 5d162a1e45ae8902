function compat_fill_group(group, parts)
  % Make the children of a group those that parts describes, each a cell of a native constructor and its pairs.
  % If they are those already it changes nothing, so that an unchanged figure is not captured again.
  state = compat_state(group);
  children = get(group, 'Children', 'native');
  summary = jsonencode(parts);
  if numel(children) == numel(parts) && isfield(state, 'parts') && strcmp(state.parts, summary)
    return
  end
  % Made inside the group, each part would have Nelson lay out every axes of the figure again.
  made = cell(size(parts));
  for k = 1:numel(parts)
    part = parts{k};
    made{k} = feval(part{1}, 'native', part{2:end}, 'AutoParent', 'off');
  end
  delete(children);
  if ~isempty(made)
    made = vertcat(made{:});
    set(made, 'native', 'Parent', group);
    set(group, 'native', 'Children', made);
  end
  state.parts = summary;
  compat_state(group, state);
end
