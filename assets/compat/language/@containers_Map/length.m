function count = length(map)
  % Give the number of entries.
  state = compat_handle_state(compat_handle_name(map));
  count = state.Count;
end
