function C = rdivide(A, B)
  % Compute A ./ B with a sparse matrix.
  C = compat_sparse_binary('rdivide', A, B);
end
