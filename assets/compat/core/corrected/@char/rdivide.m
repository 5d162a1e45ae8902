function C = rdivide(A, B)
  % Divide elements, with the codes of characters.
  C = compat_number(A) ./ compat_number(B);
end
