function R = times(A, B)
  % Multiply, variable by variable.
  R = compat_table_operation('times', A, B);
end
