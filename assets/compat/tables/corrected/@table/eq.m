function R = eq(A, B)
  % Compare with ==, variable by variable.
  R = compat_table_operation('eq', A, B);
end
