function r = range(A, varargin)
  % Greatest value of an array less its least, leaving NaN out.
  % r = range(A), range(A, dim), range(A, vecdim) or range(A, 'all')
  % Example:
  %   range([4 1 3 1 5])
  [X, layout, omit] = compat_stat_reduction('range', A, varargin, true);
  [low, high] = compat_column_bounds(X, omit);
  r = compat_from_columns(high - low, layout);
  if nargin == 1 && isequal(size(A), [0, 0])
    r = reshape(r, 0, 0);
  end
end
