function C = sqrt(S)
  % Apply sqrt to a sparse matrix.
  C = compat_sparse_map('sqrt', S);
end
