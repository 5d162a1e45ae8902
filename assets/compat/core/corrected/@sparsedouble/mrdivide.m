function X = mrdivide(A, B)
  % Compute A / B with a sparse matrix.
  if isscalar(B)
    X = A ./ B;
  else
    X = compat_sparse_solve(B.', A.').';
  end
end
