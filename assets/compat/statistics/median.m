function M = median(A, varargin)
  % Middle value of an array, in the array's class.
  % M = median(A) works along the first dimension whose length is not 1.
  % M = median(A, dim), median(A, vecdim) and median(A, 'all') choose the dimensions.
  % M = median(..., 'omitnan') leaves NaN out.
  % Example:
  %   median([4 1 3 1 5])
  [X, layout, omit] = compat_stat_reduction('median', A, varargin, false);
  M = compat_from_columns(compat_column_median(X, omit), layout);
end
