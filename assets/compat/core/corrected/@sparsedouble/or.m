function C = or(A, B)
  % Compute A | B with a sparse matrix.
  C = compat_sparse_binary('or', A, B);
end
