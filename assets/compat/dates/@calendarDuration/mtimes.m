function out = mtimes(a, b)
  % Multiply by numbers.
  out = compat_time_scale(@mtimes, a, b);
end
