function M = movmin(A, k, varargin)
  % Least value in a moving window.
  % M = movmin(A, k) takes a centered window of k values, or one of [before after]. An even one reaches further back.
  % M = movmin(A, k, dim) chooses the dimension.
  % M = movmin(..., 'includenan') gives NaN for a window that holds one; by default NaN is left out.
  % Options: 'Endpoints' ('shrink', 'discard', 'fill' or a number to pad with), and 'SamplePoints'.
  % Example:
  %   movmin([4 8 6 -1 -2 -3], 3)
  M = compat_moving('movmin', 'min', A, k, varargin);
end
