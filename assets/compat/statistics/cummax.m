function B = cummax(A, varargin)
  % Running maximum.
  % B = cummax(A) or cummax(A, dim)
  % B = cummax(..., 'reverse') runs from the end.
  % B = cummax(..., 'includenan') gives NaN from the first NaN on; by default NaN is left out.
  % Example:
  %   cummax([4 1 3 1 5])
  B = compat_running_extreme('cummax', @max, A, varargin);
end
