function state = compat_text_state(h)
  % The state of a text, after taking over a String that h.String = s wrote past set.
  state = compat_state(h);
  if isfield(state, 'written') && ~strcmp(state.written, get(h, 'String', 'native'))
    set(h, 'String', get(h, 'String', 'native'));
    state = compat_state(h);
  end
end
