function B = compat_running_extreme(caller, pick, A, args)
  % Do the work of cummax and cummin; pick is @max or @min. Each pass doubles the reach, so log2(n) passes do.
  [dim, args] = compat_stat_dim(caller, A, args);
  [omit, args] = compat_stat_nanflag(args, true);
  backward = compat_stat_is_word(args, {'reverse'});
  if backward || compat_stat_is_word(args, {'forward'})
    [omit, args] = compat_stat_nanflag(args(2:end), omit);
  end
  compat_stat_no_more(caller, args);
  B = compat_stat_numbers(caller, A);
  if isempty(B)
    return
  end
  [X, layout] = compat_to_columns(B, dim);
  rows = size(X, 1);
  if backward
    X = X(rows:-1:1, :);
  end
  gaps = ~omit & isnan(X);
  reach = 1;
  while reach < rows
    X(reach + 1:rows, :) = pick(X(reach + 1:rows, :), X(1:rows - reach, :));
    reach = 2 * reach;
  end
  if any(gaps(:))
    X(cumsum(double(gaps), 1) > 0) = NaN;
  end
  if backward
    X = X(rows:-1:1, :);
  end
  if islogical(A)
    X = logical(X);
  end
  B = compat_from_columns(X, layout);
end
