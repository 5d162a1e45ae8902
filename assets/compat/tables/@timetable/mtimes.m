function R = mtimes(A, B)
  % Multiply each variable by a number.
  R = compat_table_scaling('times', A, B, isnumeric(A) && isscalar(A) || isnumeric(B) && isscalar(B));
end
