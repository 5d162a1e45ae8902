function C = mtimes(A, B)
  % Compute A * B with a sparse matrix.
  C = compat_sparse_product(A, B);
end
