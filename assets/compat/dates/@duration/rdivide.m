function out = rdivide(a, b)
  % Divide by numbers, or by durations to get numbers.
  out = compat_time_scale(@rdivide, a, b);
end
