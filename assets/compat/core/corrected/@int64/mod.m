function r = mod(x, y)
  % Find the remainder of integers that has the sign of the divisor.
  r = compat_integer_mod(x, y);
end
