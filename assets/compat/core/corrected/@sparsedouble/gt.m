function C = gt(A, B)
  % Compute A > B with a sparse matrix.
  C = compat_sparse_binary('gt', A, B);
end
