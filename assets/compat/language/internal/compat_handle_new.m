function name = compat_handle_new()
  % Give a name that no global variable has had, for the state of an object that acts as a handle.
  % Nelson has no value that copies share, so such an object holds only the name of its state.
  name = createGUID();
  name = ['compat_', name(name ~= '-')];
end
