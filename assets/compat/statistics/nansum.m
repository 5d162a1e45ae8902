function s = nansum(A, varargin)
  % Sum, leaving NaN out.
  % s = nansum(A), nansum(A, dim), nansum(A, vecdim) or nansum(A, 'all')
  % Example:
  %   nansum([1 NaN 3])
  [X, layout, omit] = compat_stat_reduction('nansum', compat_stat_numbers('nansum', A, 'float'), varargin, true);
  s = compat_from_columns(compat_column_sum(X, omit), layout);
  if isinteger(A)
    s = cast(s, class(A));
  end
end
