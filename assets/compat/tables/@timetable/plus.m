function R = plus(A, B)
  % Add, variable by variable.
  R = compat_table_operation('plus', A, B);
end
