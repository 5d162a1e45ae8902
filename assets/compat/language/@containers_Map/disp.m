function disp(map)
  % Show the number of entries and the types.
  state = compat_handle_state(compat_handle_name(map));
  fprintf('  Map with properties:\n\n        Count: %d\n      KeyType: %s\n    ValueType: %s\n\n', ...
          state.Count, state.KeyType, state.ValueType);
end
