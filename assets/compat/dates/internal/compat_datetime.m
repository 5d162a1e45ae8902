function t = compat_datetime(values, format, zone)
  % Make a datetime from whole microseconds since 1970, as a clock in its zone shows them.
  t = class(struct('values', values, 'format', format, 'zone', zone), 'datetime');
end
