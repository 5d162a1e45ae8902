function d = compat_duration(values, format)
  % Make a duration from milliseconds.
  d = class(struct('values', values, 'format', format), 'duration');
end
