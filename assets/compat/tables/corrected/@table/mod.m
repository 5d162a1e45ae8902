function R = mod(A, B)
  % Take the modulus, variable by variable.
  R = compat_table_operation('mod', A, B);
end
