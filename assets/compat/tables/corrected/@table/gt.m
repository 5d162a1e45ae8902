function R = gt(A, B)
  % Compare with >, variable by variable.
  R = compat_table_operation('gt', A, B);
end
