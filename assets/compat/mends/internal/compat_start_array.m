function value = compat_start_array(name, value)
  % Give the caller an empty array of the class of a datetime, a duration or a category, if it has no variable of the name.
  if isobject(value) && compat_is_wrapped(value) && ~evalin('caller', ['exist(''', name, ''', ''var'')'])
    assignin('caller', name, value([]));
  end
end
