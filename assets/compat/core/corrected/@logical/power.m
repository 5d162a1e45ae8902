function C = power(A, B)
  % Raise logical values to powers as numbers.
  C = compat_number(A) .^ compat_number(B);
end
