function R = mrdivide(A, B)
  % Divide each variable by a number.
  R = compat_table_scaling('rdivide', A, B, isnumeric(B) && isscalar(B));
end
