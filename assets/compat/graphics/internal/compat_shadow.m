function compat_shadow(h, state, name, value, pairs)
  % Keep a value for get to return, while Nelson is given the native pairs in its place.
  set(h, 'native', pairs{:});
  state.added.(name) = value;
  compat_state(h, state);
end
