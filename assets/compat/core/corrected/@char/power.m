function C = power(A, B)
  % Raise elements to powers, with the codes of characters.
  C = compat_number(A) .^ compat_number(B);
end
