function C = plus(A, B)
  % Compute A + B with a sparse matrix.
  C = compat_sparse_binary('plus', A, B);
end
