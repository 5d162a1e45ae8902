function X = mldivide(A, B)
  % Compute A \ B with a sparse matrix.
  X = compat_sparse_solve(A, B);
end
