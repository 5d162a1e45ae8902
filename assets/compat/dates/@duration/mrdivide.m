function out = mrdivide(a, b)
  % Divide by numbers, or by durations to get numbers.
  out = compat_time_scale(@mrdivide, a, b);
end
