function C = ge(A, B)
  % Compute A >= B with a sparse matrix.
  C = compat_sparse_binary('ge', A, B);
end
