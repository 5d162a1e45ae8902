function M = movmax(A, k, varargin)
  % Greatest value in a moving window.
  % M = movmax(A, k) takes a centered window of k values, or one of [before after]. An even one reaches further back.
  % M = movmax(A, k, dim) chooses the dimension.
  % M = movmax(..., 'includenan') gives NaN for a window that holds one; by default NaN is left out.
  % Options: 'Endpoints' ('shrink', 'discard', 'fill' or a number to pad with), and 'SamplePoints'.
  % Example:
  %   movmax([4 8 6 -1 -2 -3], 3)
  M = compat_moving('movmax', 'max', A, k, varargin);
end
