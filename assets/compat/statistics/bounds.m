function varargout = bounds(A, varargin)
  % Least and greatest values of an array.
  % [low, high] = bounds(A), bounds(A, dim), bounds(A, vecdim) or bounds(A, 'all')
  % [low, high] = bounds(..., 'includenan') gives NaN for a slice that holds one; by default NaN is left out.
  % Example:
  %   [low, high] = bounds([4 1 3 1 5])
  [X, layout, omit] = compat_stat_reduction('bounds', A, varargin, true);
  [low, high] = compat_column_bounds(X, omit);
  low = compat_from_columns(low, layout);
  high = compat_from_columns(high, layout);
  if nargin == 1 && isequal(size(A), [0, 0])
    low = A;
    high = A;
  end
  varargout = {low, high};
end
