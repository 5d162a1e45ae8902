function C = plus(A, B)
  % Add with the codes of characters.
  C = compat_number(A) + compat_number(B);
end
