function Q = compat_quantiles(caller, A, p, args)
  % Do the work of quantile and prctile, for the probabilities p and the arguments that follow them.
  shapedLikeP = (isvector(A) || isequal(size(A), [0, 0])) && (isempty(args) || compat_stat_is_word(args, {'Method'}));
  [dims, args] = compat_stat_dims(caller, A, args);
  options = compat_stat_options(caller, args, struct('Method', 'midpoint'));
  method = compat_stat_choice(caller, 'a method', options.Method, {'midpoint', 'exact', 'inclusive', 'exclusive'});
  [X, layout] = compat_to_columns(compat_stat_numbers(caller, A, 'real'), dims);
  Q = compat_column_quantiles(X, p, method);
  if isinteger(A)
    Q = cast(Q, class(A));
  end
  if shapedLikeP
    Q = reshape(Q, size(p));
  else
    Q = compat_from_columns(Q, layout);
  end
end
