function C = rdivide(A, B)
  % Divide logical arrays as numbers.
  C = compat_number(A) ./ compat_number(B);
end
