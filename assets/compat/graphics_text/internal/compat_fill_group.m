function compat_fill_group(group, parts)
  % Make the children of a group those that parts describes, each a cell of a native constructor and its pairs.
  % If they are those already it changes nothing, so that an unchanged figure is not captured again.
  state = compat_state(group);
  children = get(group, 'Children', 'native');
  summary = jsonencode(parts);
  if numel(children) == numel(parts) && isfield(state, 'parts') && strcmp(state.parts, summary)
    return
  end
  for k = 1:numel(children)
    delete(children(k));
  end
  for k = 1:numel(parts)
    part = parts{k};
    feval(part{1}, 'native', part{2:end}, 'Parent', group);
  end
  state.parts = summary;
  compat_state(group, state);
end
