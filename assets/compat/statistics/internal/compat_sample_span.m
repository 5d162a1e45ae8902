function span = compat_sample_span(caller, span, points)
  % Return a distance along the sample points as doubles. It must be a duration just when they are times.
  if isa(span, 'duration') ~= (isa(points, 'duration') || isa(points, 'datetime'))
    compat_stat_error(caller, 'a window or distance must be a duration if, and only if, SamplePoints are times.');
  end
  if isa(span, 'duration')
    span = seconds(span);
  end
  span = double(compat_stat_numbers(caller, span, 'real'));
end
