function varargout = hms(t)
  % The hours, minutes and seconds of datetimes or durations.
  %
  % Example:
  %   [h, m, s] = hms(minutes(90.5))
  if isa(t, 'duration')
    values = compat_unwrap(t);
    h = fix(values / 36e5);
    m = fix(values / 6e4) - 60 * h;
    s = (values - 6e4 * fix(values / 6e4)) / 1e3;
  else
    h = compat_date_part('hms', t, 4);
    m = compat_date_part('hms', t, 5);
    s = compat_date_part('hms', t, 6);
  end
  varargout = {h, m, s};
end
