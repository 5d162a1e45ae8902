function compat_name_series(h, name)
  % Set the DisplayName of a series. A supplied chart is not drawn again for it.
  state = compat_state(h);
  if isfield(state, 'properties') && isfield(state.properties, 'DisplayName')
    state.properties.DisplayName = name;
    compat_state(h, state);
    set(h, 'native', 'DisplayName', name);
  else
    set(h, 'DisplayName', name);
  end
end
