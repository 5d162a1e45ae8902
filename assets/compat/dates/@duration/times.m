function out = times(a, b)
  % Multiply by numbers.
  out = compat_time_scale(@times, a, b);
end
