function x = uminus(x)
  % Reverse the sign.
  x = compat_rewrap(x, -compat_unwrap(x));
end
