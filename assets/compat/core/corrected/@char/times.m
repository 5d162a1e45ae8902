function C = times(A, B)
  % Multiply elements, with the codes of characters.
  C = compat_number(A) .* compat_number(B);
end
