function out = days(x)
  % Turn numbers of days of 24 hours into durations, or durations into such numbers.
  %
  % Example:
  %   days(days(1.5) + duration(12, 0, 0))
  out = compat_duration_unit('days', x, 864e5, 'd');
end
