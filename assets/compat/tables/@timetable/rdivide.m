function R = rdivide(A, B)
  % Divide, variable by variable.
  R = compat_table_operation('rdivide', A, B);
end
