function out = seconds(x)
  % Turn numbers of seconds into durations, or durations into such numbers.
  %
  % Example:
  %   seconds(seconds(1.5) + duration(12, 0, 0))
  out = compat_duration_unit('seconds', x, 1e3, 's');
end
