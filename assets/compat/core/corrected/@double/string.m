function texts = string(A)
  % Write each number as num2str does. Nelson's own pads decimals with zeros, and overflows at 2 ^ 31.
  if isreal(A) && all(A(:) == fix(A(:)) & abs(A(:)) < 2147483648)
    texts = builtin('string', A);
  else
    compat_used('string');
    texts = compat_number_strings(A);
  end
end
