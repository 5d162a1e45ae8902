function C = ne(A, B)
  % Compute A ~= B with a sparse matrix.
  C = compat_sparse_binary('ne', A, B);
end
