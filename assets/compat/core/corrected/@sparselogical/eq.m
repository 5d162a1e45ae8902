function C = eq(A, B)
  % Compute A == B with a sparse matrix.
  C = compat_sparse_binary('eq', A, B);
end
