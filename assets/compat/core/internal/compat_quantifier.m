function tf = compat_quantifier(name, A, args)
  % Do the work of any or all.
  [dims, args] = compat_stat_dims(name, A, args);
  if ~isempty(args)
    compat_stat_error(name, 'the second argument must be a dimension, a vector of them or ''all''.');
  end
  [X, layout] = compat_to_columns(A, dims);
  if isempty(X)
    X = ones(1, size(X, 2)) == strcmp(name, 'all');
  elseif size(X, 1) == 1
    X = X ~= 0;
  else
    X = feval(name, X, 1);
  end
  tf = compat_from_columns(X, layout);
end
