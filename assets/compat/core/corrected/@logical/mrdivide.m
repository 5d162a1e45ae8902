function C = mrdivide(A, B)
  % Divide logical matrices as numbers.
  C = compat_number(A) / compat_number(B);
end
