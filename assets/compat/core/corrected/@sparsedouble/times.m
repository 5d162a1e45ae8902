function C = times(A, B)
  % Compute A .* B with a sparse matrix.
  C = compat_sparse_binary('times', A, B);
end
