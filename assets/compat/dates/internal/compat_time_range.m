function out = compat_time_range(limits)
  % Compute first:last or first:step:last for datetimes or durations. The step is one day by default.
  [ends, like] = compat_align(limits([1, end]));
  first = compat_rewrap(like, ends{1});
  step = compat_calendar('colon', 0, 1);
  if numel(limits) == 3
    step = limits{2};
  elseif isa(like, 'duration')
    step = 1;
  end
  if ~isscalar(ends{1}) || ~isscalar(ends{2}) || ~isscalar(step)
    error([class(like), ': the limits and the step of a range must be scalars.']);
  end
  if isa(step, 'calendarDuration')
    % Months differ in length, so take enough steps of the shortest, and drop those that go too far.
    stride = 864e8 * (28 * real(compat_unwrap(step)) + imag(compat_unwrap(step)));
  else
    spans = compat_align({compat_duration([], 'd'), step});
    stride = spans{2} * (1 + 999 * isa(like, 'datetime'));
  end
  count = floor((ends{2} - ends{1}) / stride * (1 + 4 * eps()));
  if ~isfinite(count)
    count = -1;
  end
  out = first + step .* (0:count);
  if isa(step, 'calendarDuration')
    values = compat_unwrap(out);
    out = compat_rewrap(out, reshape(values(sign(stride) * (ends{2} - values) >= 0), 1, []));
  end
end
