function E = rmse(forecast, actual, varargin)
  % Root-mean-square error between two arrays.
  % E = rmse(F, A), rmse(F, A, dim), rmse(F, A, vecdim) or rmse(F, A, 'all')
  % E = rmse(..., 'omitnan') leaves NaN out.
  % Example:
  %   rmse([1 2 3], [1 2 5])
  errors = abs(compat_stat_numbers('rmse', forecast, 'float') - compat_stat_numbers('rmse', actual, 'float'));
  [X, layout, omit] = compat_stat_reduction('rmse', errors, varargin, false);
  E = compat_from_columns(sqrt(compat_column_mean(X .* X, omit)), layout);
end
