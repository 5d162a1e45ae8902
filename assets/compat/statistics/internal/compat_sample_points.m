function t = compat_sample_points(caller, given, count)
  % Return the option SamplePoints as a column of count rising numbers, by default 1:count. Times become seconds.
  if isempty(given)
    t = reshape(1:count, count, 1);
    return
  end
  if isa(given, 'datetime')
    given = given - given(1);
  end
  t = reshape(compat_sample_span(caller, given, given), [], 1);
  if numel(t) ~= count || ~all(isfinite(t)) || any(t(2:end) <= t(1:end - 1))
    compat_stat_error(caller, 'SamplePoints must be %d finite values that rise strictly.', count);
  end
end
