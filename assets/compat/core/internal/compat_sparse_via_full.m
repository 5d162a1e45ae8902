function outputs = compat_sparse_via_full(name, wanted, args)
  % Call a function on full copies of its arguments, and return its outputs in a cell, the first of them sparse.
  for k = 1:numel(args)
    if issparse(args{k})
      args{k} = compat_dense(name, args{k});
    end
  end
  outputs = cell(1, max(wanted, 1));
  [outputs{:}] = feval(name, args{:});
  outputs{1} = sparse(outputs{1});
end
