function values = compat_unwrap(x)
  % The numbers inside a datetime, a duration, a calendarDuration or a categorical.
  inner = struct(x);
  values = inner.values;
end
