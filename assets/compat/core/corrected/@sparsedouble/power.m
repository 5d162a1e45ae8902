function C = power(A, B)
  % Compute A .^ B with a sparse matrix.
  C = compat_sparse_binary('power', A, B);
end
