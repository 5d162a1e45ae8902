function C = compat_sparse_map(name, S)
  % Apply a function that keeps zeros to the stored elements of a sparse matrix.
  [i, j, v] = compat_triplets(S);
  C = sparse(i, j, feval(name, v), size(S, 1), size(S, 2));
end
