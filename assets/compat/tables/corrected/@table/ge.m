function R = ge(A, B)
  % Compare with >=, variable by variable.
  R = compat_table_operation('ge', A, B);
end
