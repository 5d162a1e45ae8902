function R = not(T)
  % Negate each variable.
  R = compat_table_operation('eq', T, 0);
end
