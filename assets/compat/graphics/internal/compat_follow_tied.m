function compat_follow_tied(h, others, name)
  % Give the objects that linkprop has tied to h its new value of a property.
  value = get(h, name);
  for k = 1:numel(others)
    if isgraphics(others(k))
      % A deleted object's handle may by now be another's.
      state = compat_state(others(k));
      if isfield(state, 'tied') && isfield(state.tied, name) && ~isequal(get(others(k), name), value)
        set(others(k), name, value);
      end
    end
  end
end
