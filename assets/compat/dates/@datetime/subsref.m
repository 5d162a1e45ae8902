function out = subsref(t, steps)
  % Index a datetime array, or read one of its properties.
  if ~strcmp(steps(1).type, '.')
    out = compat_wrapped_subsref(t, steps);
    return
  end
  inner = struct(t);
  names = {'Year', 'Month', 'Day', 'Hour', 'Minute', 'Second', 'Format', 'TimeZone'};
  name = compat_one_of('datetime', 'a property', steps(1).subs, names);
  if strcmp(name, 'Format')
    out = compat_datetime_format(inner.values, inner.format);
  elseif strcmp(name, 'TimeZone')
    out = inner.zone;
  else
    out = compat_date_part('datetime', t, find(strcmp(name, names)));
  end
  out = compat_index_on(out, steps(2:end));
end
