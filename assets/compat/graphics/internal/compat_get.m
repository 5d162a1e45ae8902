function value = compat_get(h, args)
  % The work of get, for all that Nelson cannot answer alone.
  if isempty(args)
    value = struct();
    names = compat_property_names(h(1));
    for k = 1:numel(h)
      for j = 1:numel(names)
        value(k, 1).(names{j}) = get(h(k), names{j});
      end
    end
    return
  elseif isempty(h)
    value = [];
    return
  elseif numel(h) > 1 || iscell(args{1})
    names = cellstr(args{1});
    value = cell(numel(h), numel(names));
    for k = 1:numel(h)
      for j = 1:numel(names)
        value{k, j} = get(h(k), names{j});
      end
    end
    return
  end
  state = compat_state(h);
  [name, native] = compat_resolve(h, state, args{1});
  if isfield(state, 'properties') && isfield(state.properties, name)
    value = state.properties.(name);
  elseif isfield(state, 'added') && isfield(state.added, name)
    value = state.added.(name);
  elseif strcmp(name, 'Type') && isfield(state, 'kind')
    value = state.kind;
  elseif native
    value = get(h, name, 'native');
    if strcmp(name, 'UserData') && isfield(value, 'compat_state')
      value = value.user;
    end
  else
    added = compat_added_properties(get(h, 'Type', 'native'));
    value = added.(name);
  end
end
