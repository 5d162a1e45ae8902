function varargout = iqr(A, varargin)
  % Interquartile range: the 75th percentile less the 25th, leaving NaN out.
  % r = iqr(A), iqr(A, dim), iqr(A, vecdim) or iqr(A, 'all')
  % [r, q] = iqr(...) also gives the two quartiles.
  % Example:
  %   iqr([4 1 3 1 5])
  [dims, args] = compat_stat_dims('iqr', A, varargin);
  compat_stat_no_more('iqr', args);
  [X, layout] = compat_to_columns(compat_stat_numbers('iqr', A, 'real'), dims);
  q = compat_column_quantiles(X, [0.25, 0.75], 'midpoint');
  r = compat_from_columns(q(2, :) - q(1, :), layout);
  q = compat_from_columns(q, layout);
  varargout = {r, q};
end
