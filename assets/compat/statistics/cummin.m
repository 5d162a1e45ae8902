function B = cummin(A, varargin)
  % Running minimum.
  % B = cummin(A) or cummin(A, dim)
  % B = cummin(..., 'reverse') runs from the end.
  % B = cummin(..., 'includenan') gives NaN from the first NaN on; by default NaN is left out.
  % Example:
  %   cummin([4 1 3 0 5])
  B = compat_running_extreme('cummin', @min, A, varargin);
end
