function compat_set(h, args)
  % The work of set.
  for k = 1:numel(h)
    one = h(k);
    state = compat_state(one);
    pairs = compat_set_pairs(args, k);
    changed = {};
    for j = 1:2:numel(pairs)
      [name, native] = compat_resolve(one, state, pairs{j});
      value = compat_property_value(name, pairs{j + 1});
      if isfield(state, 'properties') && isfield(state.properties, name)
        state.properties.(name) = value;
        changed{end + 1} = name;
        compat_state(one, state);
        if native && any(strcmp(name, {'DisplayName', 'Visible', 'Tag'}))
          set(one, 'native', name, value);
        end
      elseif strcmp(name, 'UserData')
        set(one, 'native', name, value);
        compat_state(one, state);
      elseif native
        set(one, 'native', name, value);
      else
        state.added.(name) = value;
        compat_state(one, state);
      end
    end
    if ~isempty(changed) && isfield(state, 'draw')
      state.changed = changed;
      compat_state(one, state);
      feval(state.draw, one);
    end
  end
end
