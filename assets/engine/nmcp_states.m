function states = nmcp_states(handles, types)
  % Returns, for each object, what its properties do not say of it: the compatibility layer's state, or a legend's
  % entries. The user's own UserData stays out.
  states = cell(1, numel(handles));
  if isnumeric(handles)
    for k = find(strcmp(types, 'axes'))
      if isprop(handles(k), '__legend_handle__')
        key = get(handles(k), '__legend_handle__');
        if isscalar(key) && isgraphics(key) && isprop(key, 'String')
          states{k} = struct('entries', {cellstr(get(key, 'String'))});
        end
      end
    end
    return
  end
  stored = nmcp_get(handles, 'UserData');
  for k = find(cellfun('isclass', stored, 'struct'))
    one = stored{k};
    if numel(one) ~= 1
      continue
    elseif isfield(one, 'compat_state')
      states{k} = one.compat_state;
    elseif isfield(one, 'handle') && isfield(one, 'args') && strcmp(nmcp_get(handles(k), 'Tag'), 'legend')
      % Nelson's own legend is another axes, which keeps what it was asked for.
      states{k} = struct('peer', one.handle, 'entries', {one.args});
    end
  end
end
