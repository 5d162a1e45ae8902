function out = milliseconds(x)
  % Turn numbers of milliseconds into durations, or durations into such numbers.
  %
  % Example:
  %   milliseconds(milliseconds(1.5) + duration(12, 0, 0))
  out = compat_duration_unit('milliseconds', x, 1, 's');
end
