function compat_set_plain(h, state, name, value, native)
  % Set a property that means the same for any type of object. native tells whether Nelson has it.
  switch name
    case 'UserData'
      if isempty(fieldnames(state))
        set(h, 'native', name, value);
      else
        set(h, 'native', name, struct('compat_state', state, 'user', {value}));
      end
      return
    case 'Children'
      compat_reorder(h, value);
      return
    case 'Parent'
      compat_reparent(h, value);
      return
    case 'CurrentFigure'
      figure(value);
      return
    case 'HandleVisibility'
      native = false;
    case 'Interpreter'
      if native && strcmp(value, 'latex')
        compat_shadow(h, state, name, value, {name, 'tex'});
        return
      end
    case 'Units'
      native = native && ~isgraphics(h, 'root');
  end
  if ~native
    [first, undrawn] = compat_added_properties(get(h, 'Type', 'native'));
    if any(strcmp(name, undrawn)) && ~isequal(value, first.(name))
      compat_notice(['Nelson cannot draw the property ', name, ', so it was skipped.']);
    end
    compat_shadow(h, state, name, value, {});
    return
  end
  try
    set(h, 'native', name, value);
  catch failure
    reason = regexprep(failure.message, '^[^\n]*\n', '');
    if ischar(value)
      reason = ['''', value, ''' is not one of its values.'];
    end
    error('graphics:value', '%s', ['Invalid value for the property ', name, ' of a ', get(h, 'Type'), '. ', reason]);
  end
  if isfield(state, 'added') && isfield(state.added, name)
    state.added = rmfield(state.added, name);
    compat_state(h, state);
  end
end
