function times = compat_retime_times(old, wanted, options, gathers)
  % Return the new row times of retime. Regular ones cover the old; a bin after the last row is left out.
  if compat_is_wrapped(wanted)
    times = wanted(:);
    if ~all(diff(compat_unwrap(times)) > 0)
      error('retime: the new times must strictly rise.');
    end
    return
  end
  words = {'secondly', 'minutely', 'hourly', 'daily', 'weekly', 'monthly', 'quarterly', 'yearly', 'regular'};
  units = {'second', 'minute', 'hour', 'day', 'week', 'month', 'quarter', 'year'};
  steps = {seconds(1), minutes(1), hours(1), days(1), days(7), calmonths(1), calmonths(3), calyears(1)};
  index = find(strcmp(compat_one_of('retime', 'a step', wanted, words), words));
  if index < 9
    step = steps{index};
  elseif ~isempty(options.SampleRate)
    step = seconds(1 / options.SampleRate);
  else
    step = options.TimeStep;
  end
  first = min(old);
  last = max(old);
  if ~isduration(step) && (index == 9 || isduration(old))
    error('retime: give the step as a duration, as in ''regular'', ''mean'', ''TimeStep'', minutes(10).');
  elseif isduration(old)
    first = floor(first / step) * step;
  elseif index < 9
    first = dateshift(first, 'start', units{index});
  else
    % Steps count from the start of the next larger unit, so that quarters of an hour fall on the clock's.
    origin = dateshift(first, 'start', units{min(4, 1 + sum(seconds(step) >= [1, 60, 3600]))});
    first = origin + floor((first - origin) / step) * step;
  end
  times = first:step:last;
  times = times(:);
  if ~gathers && max(times) < last
    times = [times; max(times) + step];
  end
end
