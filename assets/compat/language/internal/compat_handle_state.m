function state = compat_handle_state(name)
  % Give the state that a handle keeps in a global variable.
  state = acquirevar('global', name, []);
  if isempty(state)
    error('compat:handle', ['The content of this containers.Map or inputParser is gone. It does not outlast ', ...
                            '"clear all", "clear global", "clear functions" or the session. Make it again.']);
  end
end
