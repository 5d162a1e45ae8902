function m = geomean(A, varargin)
  % Geometric mean of nonnegative values.
  % m = geomean(A), geomean(A, dim), geomean(A, vecdim) or geomean(A, 'all')
  % m = geomean(..., 'omitnan') leaves NaN out.
  % Example:
  %   geomean([1 10 100])
  [X, layout, omit] = compat_stat_reduction('geomean', compat_stat_numbers('geomean', A, 'real'), varargin, false);
  if any(X(:) < 0)
    compat_stat_error('geomean', 'the data must not be negative.');
  end
  m = compat_from_columns(exp(compat_column_mean(log(X), omit)), layout);
end
