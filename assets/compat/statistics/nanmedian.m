function m = nanmedian(A, varargin)
  % Median, leaving NaN out.
  % m = nanmedian(A), nanmedian(A, dim), nanmedian(A, vecdim) or nanmedian(A, 'all')
  % Example:
  %   nanmedian([1 NaN 3 8])
  [X, layout, omit] = compat_stat_reduction('nanmedian', A, varargin, true);
  m = compat_from_columns(compat_column_median(X, omit), layout);
end
