function R = rem(A, B)
  % Take the remainder, variable by variable.
  R = compat_table_operation('rem', A, B);
end
