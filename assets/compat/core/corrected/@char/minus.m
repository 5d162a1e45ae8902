function C = minus(A, B)
  % Subtract with the codes of characters.
  C = compat_number(A) - compat_number(B);
end
