function C = rdivide(A, B)
  % Divide elements, with rounding and saturation.
  C = compat_integer_arithmetic('rdivide', A, B);
end
