function out = hours(x)
  % Turn numbers of hours into durations, or durations into such numbers.
  %
  % Example:
  %   hours(hours(1.5) + duration(12, 0, 0))
  out = compat_duration_unit('hours', x, 36e5, 'h');
end
