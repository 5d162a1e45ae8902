function C = times(A, B)
  % Multiply elements, with rounding and saturation.
  C = compat_integer_arithmetic('times', A, B);
end
