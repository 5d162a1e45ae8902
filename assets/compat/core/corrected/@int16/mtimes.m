function C = mtimes(A, B)
  % Multiply matrices, with rounding and saturation.
  C = compat_integer_product(A, B);
end
