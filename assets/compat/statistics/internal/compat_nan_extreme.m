function [extreme, index] = compat_nan_extreme(caller, pick, A, args)
  % Do the work of nanmax and nanmin; pick is @max or @min.
  if numel(args) == 1
    extreme = pick(A, args{1});
    index = [];
    return
  end
  if ~isempty(args) && ~isempty(args{1})
    compat_stat_error(caller, 'with a dimension, the second argument must be [].');
  end
  [X, layout] = compat_stat_reduction(caller, A, args(2:end), true);
  if isempty(X)
    extreme = [];
    index = [];
    return
  end
  [extreme, index] = pick(X, [], 1);
  extreme = compat_from_columns(extreme, layout);
  index = compat_from_columns(index, layout);
end
