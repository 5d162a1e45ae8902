function R = or(A, B)
  % Combine with |, variable by variable.
  R = compat_table_operation('or', A, B);
end
