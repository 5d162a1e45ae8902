function C = le(A, B)
  % Compute A <= B with a sparse matrix.
  C = compat_sparse_binary('le', A, B);
end
