function d = compat_duration_round(operation, d, unit)
  % Round a duration to whole seconds, minutes, hours, days or years.
  names = {'seconds', 'minutes', 'hours', 'days', 'years'};
  sizes = [1e3, 6e4, 36e5, 864e5, 31556952000];
  step = 1e3;
  if ~isempty(unit)
    step = sizes(strcmp(compat_one_of('duration', 'a unit', unit{1}, names), names));
  end
  d = compat_rewrap(d, step * operation(compat_unwrap(d) / step));
end
