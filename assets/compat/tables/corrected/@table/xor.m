function R = xor(A, B)
  % Combine with xor, variable by variable.
  R = compat_table_operation('xor', A, B);
end
