function varargout = nanmax(A, varargin)
  % Greatest value, leaving NaN out.
  % [m, index] = nanmax(A), nanmax(A, [], dim), nanmax(A, [], vecdim) or nanmax(A, [], 'all')
  % m = nanmax(A, B) gives the greater of each pair.
  % Example:
  %   [m, index] = nanmax([1 NaN 3])
  [m, index] = compat_nan_extreme('nanmax', @max, A, varargin);
  varargout = {m, index};
end
