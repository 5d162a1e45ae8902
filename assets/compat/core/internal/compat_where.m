function A = compat_where(A, mask, B)
  % Take the elements of B where mask is true. With an empty selection Nelson's assignment would flatten A.
  if any(mask(:))
    A(mask) = B(mask);
  end
end
