function C = plus(A, B)
  % Append texts. A number, a time or a category is written as string writes it.
  if isfloat(A)
    A = string(A);
  elseif isfloat(B) || isobject(B) && compat_is_wrapped(B)
    B = string(B);
  end
  C = builtin('plus', A, B);
end
