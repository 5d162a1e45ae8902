function R = lt(A, B)
  % Compare with <, variable by variable.
  R = compat_table_operation('lt', A, B);
end
