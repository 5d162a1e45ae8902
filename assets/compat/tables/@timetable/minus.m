function R = minus(A, B)
  % Subtract, variable by variable.
  R = compat_table_operation('minus', A, B);
end
