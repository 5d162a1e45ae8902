function varargout = compat_variance(caller, A, args, omit)
  % Do the work of var and std, for the arguments (weight, dimensions, nanflag).
  weight = 0;
  if ~isempty(args) && ~compat_stat_is_word(args)
    if ~isempty(args{1})
      weight = args{1};
    end
    args = args(2:end);
  end
  [X, layout, omit] = compat_stat_reduction(caller, A, args, omit);
  if ~(isequal(weight, 0) || isequal(weight, 1))
    if ~(isnumeric(weight) && isvector(weight) && numel(weight) == size(X, 1) && all(weight >= 0))
      compat_stat_error(caller, ['the weight must be 0, 1, or one nonnegative number for each value. ', ...
        'A dimension comes third, as in %s(A, 0, 2).'], caller);
    end
  end
  [spread, center] = compat_column_var(compat_stat_numbers(caller, X, 'float'), weight, omit);
  spread = compat_from_columns(spread, layout);
  center = compat_from_columns(center, layout);
  varargout = {spread, center};
end
