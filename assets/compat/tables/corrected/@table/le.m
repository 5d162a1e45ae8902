function R = le(A, B)
  % Compare with <=, variable by variable.
  R = compat_table_operation('le', A, B);
end
