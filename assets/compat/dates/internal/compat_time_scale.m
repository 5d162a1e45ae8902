function out = compat_time_scale(operation, a, b)
  % Multiply or divide where a or b is a duration or a calendarDuration. A ratio of durations is a number.
  divides = any(strcmp(func2str(operation), {'rdivide', '@rdivide', 'mrdivide', '@mrdivide'}));
  if isa(a, 'duration') && isa(b, 'duration') && divides
    out = operation(compat_unwrap(a), compat_unwrap(b));
  elseif isnumeric(b) || islogical(b)
    out = compat_rewrap(a, operation(compat_unwrap(a), double(b)));
  elseif (isnumeric(a) || islogical(a)) && ~divides
    out = compat_rewrap(b, operation(double(a), compat_unwrap(b)));
  else
    error(['duration: a ', class(a), ' and a ', class(b), ' cannot be multiplied or divided. ', ...
           'Take a number of seconds first, with seconds(d).']);
  end
  if isa(out, 'calendarDuration')
    out = compat_calendar('times', real(compat_unwrap(out)), imag(compat_unwrap(out)));
  end
end
