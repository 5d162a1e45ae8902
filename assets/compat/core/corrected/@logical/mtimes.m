function C = mtimes(A, B)
  % Multiply logical matrices as numbers.
  C = compat_number(A) * compat_number(B);
end
