function R = ldivide(A, B)
  % Divide from the left, variable by variable.
  R = compat_table_operation('ldivide', A, B);
end
