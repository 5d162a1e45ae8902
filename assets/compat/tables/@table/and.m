function R = and(A, B)
  % Combine with &, variable by variable.
  R = compat_table_operation('and', A, B);
end
