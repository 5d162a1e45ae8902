function R = ne(A, B)
  % Compare with ~=, variable by variable.
  R = compat_table_operation('ne', A, B);
end
