function m = nanmean(A, varargin)
  % Mean, leaving NaN out.
  % m = nanmean(A), nanmean(A, dim), nanmean(A, vecdim) or nanmean(A, 'all')
  % Example:
  %   nanmean([1 NaN 3])
  [X, layout, omit] = compat_stat_reduction('nanmean', compat_stat_numbers('nanmean', A, 'float'), varargin, true);
  m = compat_from_columns(compat_column_mean(X, omit), layout);
end
