function y = rms(A, varargin)
  % Root mean square of the values of an array.
  % y = rms(A), rms(A, dim), rms(A, vecdim) or rms(A, 'all')
  % y = rms(..., 'omitnan') leaves NaN out.
  % y = rms(..., type) gives the class of y: 'default', 'double' or 'native'.
  % Example:
  %   rms([3 4; 0 NaN], 'all', 'omitnan')
  [dims, args] = compat_stat_dims('rms', A, varargin);
  [kind, omit, args] = compat_stat_output_type(args);
  compat_stat_no_more('rms', args);
  [X, layout] = compat_to_columns(abs(compat_stat_numbers('rms', A, 'float')), dims);
  if strcmp(kind, 'double')
    X = double(X);
  end
  y = compat_from_columns(sqrt(compat_column_mean(X .* X, omit)), layout);
  if strcmp(kind, 'native') && isinteger(A)
    y = cast(y, class(A));
  end
end
