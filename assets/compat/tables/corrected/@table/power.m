function R = power(A, B)
  % Raise to a power, variable by variable.
  R = compat_table_operation('power', A, B);
end
