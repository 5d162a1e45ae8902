function states = nmcp_states(handles, types)
  % Returns, for each object, what its properties do not say of it: the compatibility layer's state, or a legend's
  % entries. The user's own UserData stays out.
  states = cell(1, numel(handles));
  if isnumeric(handles) || nmcp_nelson2()
    names = {'Legend', '__legend_handle__'};
    name = names{1 + isnumeric(handles)};
    for k = find(strcmp(types, 'axes'))
      if isprop(handles(k), name)
        key = get(handles(k), name);
        if isscalar(key) && isgraphics(key) && isprop(key, 'String') && strcmp(char(get(key, 'Visible')), 'on')
          states{k} = struct('entries', {cellstr(get(key, 'String'))});
        end
      end
    end
    return
  end
  stored = nmcp_get(handles, 'UserData');
  places = find(cellfun('isclass', stored, 'struct') & cellfun('prodofsize', stored) == 1);
  if isempty(places)
    return
  end
  names = cell(size(places));
  names(:) = {'compat_state'};
  ours = cellfun('isfield', stored(places), names);
  if ~isempty(find(ours, 1))
    parts = nmcp_join(cellfun('struct2cell', stored(places(ours)), 'UniformOutput', 0 > 1));
    states(places(ours)) = parts(1, :);
  end
  for k = places(~ours)
    one = stored{k};
    if isfield(one, 'handle') && isfield(one, 'args') && strcmp(nmcp_get(handles(k), 'Tag'), 'legend')
      % Nelson's own legend is another axes, which keeps what it was asked for.
      states{k} = struct('peer', one.handle, 'entries', {one.args});
    end
  end
end
