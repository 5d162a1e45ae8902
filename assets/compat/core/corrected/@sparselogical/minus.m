function C = minus(A, B)
  % Compute A - B with a sparse matrix.
  C = compat_sparse_binary('minus', A, B);
end
