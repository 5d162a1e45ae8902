function A = compat_dense(caller, A)
  % Make a matrix full, for an operation that has no sparse method, unless that would exhaust the memory.
  if issparse(A) && numel(A) > 5e7
    compat_stat_error(caller, 'this needs a full copy of a %d-by-%d sparse matrix, which is too large.', size(A));
  end
  A = full(A);
end
