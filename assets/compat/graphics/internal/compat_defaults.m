function pairs = compat_defaults(parent, type)
  % The pairs that set(h, 'Default...') asks for a new object of a type, from the root down to its parent.
  pairs = {};
  while ~isempty(parent)
    stored = get(parent, 'UserData', 'native');
    if isfield(stored, 'compat_state') && isfield(stored.compat_state, 'defaults') ...
        && isfield(stored.compat_state.defaults, type)
      pairs = [compat_set_pairs({stored.compat_state.defaults.(type)}, 1), pairs];
    end
    parent = get(parent, 'Parent', 'native');
  end
end
