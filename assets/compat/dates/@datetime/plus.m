function out = plus(a, b)
  % Add times. A plain number counts as days.
  out = compat_time_add(a, b, 1);
end
