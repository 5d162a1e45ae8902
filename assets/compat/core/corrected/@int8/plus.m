function C = plus(A, B)
  % Add elements, with rounding and saturation.
  C = compat_integer_arithmetic('plus', A, B);
end
