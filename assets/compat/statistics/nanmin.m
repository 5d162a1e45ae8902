function varargout = nanmin(A, varargin)
  % Least value, leaving NaN out.
  % [m, index] = nanmin(A), nanmin(A, [], dim), nanmin(A, [], vecdim) or nanmin(A, [], 'all')
  % m = nanmin(A, B) gives the lesser of each pair.
  % Example:
  %   [m, index] = nanmin([1 NaN 3])
  [m, index] = compat_nan_extreme('nanmin', @min, A, varargin);
  varargout = {m, index};
end
