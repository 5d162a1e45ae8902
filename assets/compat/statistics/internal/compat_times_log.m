function y = compat_times_log(a, x)
  % Return a .* log(x) for columns of one length, taking 0 * log(0) as 0 and a negative x as 0.
  x(x < 0) = 0;
  y = a .* log(x);
  y(a == 0) = 0;
end
