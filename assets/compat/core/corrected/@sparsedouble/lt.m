function C = lt(A, B)
  % Compute A < B with a sparse matrix.
  C = compat_sparse_binary('lt', A, B);
end
