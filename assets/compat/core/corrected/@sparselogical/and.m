function C = and(A, B)
  % Compute A & B with a sparse matrix.
  C = compat_sparse_binary('and', A, B);
end
