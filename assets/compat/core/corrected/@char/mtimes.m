function C = mtimes(A, B)
  % Multiply matrices, with the codes of characters.
  C = compat_number(A) * compat_number(B);
end
