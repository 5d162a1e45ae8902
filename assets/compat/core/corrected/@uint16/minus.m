function C = minus(A, B)
  % Subtract elements, with rounding and saturation.
  C = compat_integer_arithmetic('minus', A, B);
end
