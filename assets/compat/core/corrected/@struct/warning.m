function warning(states)
  % Restore the states of warnings. Nelson's own would forget all others when given the state of one.
  if isscalar(states) && isfield(states, 'identifier') && isfield(states, 'state')
    compat_warning_set(states.identifier, states.state);
  else
    builtin('warning', states);
  end
end
