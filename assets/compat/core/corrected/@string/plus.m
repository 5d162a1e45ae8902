function C = plus(A, B)
  % Append texts. A number is written as string writes it.
  if isfloat(A)
    A = string(A);
  elseif isfloat(B)
    B = string(B);
  end
  C = builtin('plus', A, B);
end
