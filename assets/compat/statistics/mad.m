function y = mad(A, varargin)
  % Mean or median absolute deviation, leaving NaN out.
  % y = mad(A) and mad(A, 0) give mean(abs(A - mean(A))); mad(A, 1) gives median(abs(A - median(A))).
  % y = mad(A, flag, dim), mad(A, flag, vecdim) and mad(A, flag, 'all') choose the dimensions.
  % Example:
  %   mad([4 1 3 1 50], 1)
  [byMedian, args] = compat_stat_flag('mad', varargin, 0);
  [X, layout, omit] = compat_stat_reduction('mad', compat_stat_numbers('mad', A, 'float'), args, true);
  if byMedian || isempty(X)
    y = compat_column_mad(X, omit);
  else
    y = compat_column_mean(abs(X - compat_column_mean(X, omit)), omit);
  end
  y = compat_from_columns(y, layout);
end
