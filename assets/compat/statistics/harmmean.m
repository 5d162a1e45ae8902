function m = harmmean(A, varargin)
  % Harmonic mean: the reciprocal of the mean of the reciprocals.
  % m = harmmean(A), harmmean(A, dim), harmmean(A, vecdim) or harmmean(A, 'all')
  % m = harmmean(..., 'omitnan') leaves NaN out.
  % Example:
  %   harmmean([40 60])
  [X, layout, omit] = compat_stat_reduction('harmmean', compat_stat_numbers('harmmean', A, 'float'), varargin, false);
  m = compat_from_columns(1 ./ compat_column_mean(1 ./ X, omit), layout);
end
