function compat_join_stack(handles)
  % Tell each of the series that one call drew about the others.
  for k = 1:numel(handles) * (numel(handles) > 1)
    state = compat_state(handles{k});
    state.peers = [handles{:}];
    compat_state(handles{k}, state);
  end
end
