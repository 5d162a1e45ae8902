function varargout = compat_triplets(A)
  % Return the columns [i, j, v] of a matrix's nonzero elements, in the order of their linear indices. v is double.
  if issparse(A)
    [i, j, v] = IJV(A);
  else
    [i, j, v] = find(A);
  end
  v = double(v(:));
  kept = find(v ~= 0);
  count = numel(kept);
  varargout = {reshape(i(kept), count, 1), reshape(j(kept), count, 1), reshape(v(kept), count, 1)};
end
