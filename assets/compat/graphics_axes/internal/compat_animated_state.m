function state = compat_animated_state(caller, h)
  % The state of an animated line, or an error for any other value.
  state = struct();
  if isscalar(h) && isgraphics(h, 'line')
    state = compat_state(h);
  end
  if ~isfield(state, 'kind') || ~strcmp(state.kind, 'animatedline')
    error('graphics:handle', [caller, ': the first input must be one line from animatedline.']);
  end
end
