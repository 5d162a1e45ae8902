function out = compat_time_add(a, b, direction)
  % Compute a + direction * b, where one of them is a datetime, a duration or a calendarDuration.
  % A plain number counts as days.
  if isa(b, 'datetime') && direction > 0 && ~isa(a, 'datetime')
    out = compat_time_add(b, a, 1);
  elseif isa(a, 'datetime') && isa(b, 'calendarDuration')
    out = compat_rewrap(a, time_add_calendar(compat_unwrap(a), direction * compat_unwrap(b)));
  elseif isa(a, 'datetime') && (isa(b, 'duration') || isnumeric(b) || islogical(b))
    spans = compat_align({compat_duration([], 'd'), b});
    out = compat_rewrap(a, compat_unwrap(a) + direction * round(1000 * spans{2}));
  elseif direction < 0 && (isa(a, 'datetime') || isa(b, 'datetime'))
    values = compat_align({a, b});
    out = compat_duration((values{1} - values{2}) / 1000, 'hh:mm:ss');
  elseif isa(a, 'datetime')
    error('datetime: only a duration or a number of days can be added to a datetime.');
  else
    [values, like] = compat_align({a, b});
    out = compat_rewrap(like, values{1} + direction * values{2});
  end
end

function values = time_add_calendar(values, steps)
  % A day that the new month lacks becomes its last.
  steps = steps + zeros(size(values));
  values = values + zeros(size(steps));
  if isempty(values)
    return
  end
  parts = compat_civil_parts(values);
  months = parts(:, 2) + real(steps(:));
  count = min(compat_civil_days(parts(:, 1), months, parts(:, 3)), compat_civil_days(parts(:, 1), months + 1, 0));
  values(:) = values(:) + 864e8 * (count + imag(steps(:)) - floor(values(:) / 864e8));
end
