function out = subsref(d, steps)
  % Index a duration array, or read its Format.
  if strcmp(steps(1).type, '.')
    compat_one_of('duration', 'a property', steps(1).subs, {'Format'});
    inner = struct(d);
    out = compat_index_on(inner.format, steps(2:end));
  else
    out = compat_wrapped_subsref(d, steps);
  end
end
