function out = minutes(x)
  % Turn numbers of minutes into durations, or durations into such numbers.
  %
  % Example:
  %   minutes(minutes(1.5) + duration(12, 0, 0))
  out = compat_duration_unit('minutes', x, 6e4, 'm');
end
