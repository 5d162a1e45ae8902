function total = compat_sparse_sum(S, args)
  % Do the work of sum for a sparse matrix.
  [dims, args] = compat_stat_dims('sum', S, args);
  flags = compat_flags('sum', args, {'default', 'double', 'includenan', 'omitnan'});
  [i, j, v] = compat_triplets(S);
  if flags.omitnan
    v(isnan(v)) = 0;
  end
  places = {i, j};
  shape = size(S);
  for dim = dims(dims <= 2)
    places{dim} = 1;
    shape(dim) = 1;
  end
  total = sparse(places{:}, v, shape(1), shape(2));
end
