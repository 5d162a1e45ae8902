function M = movstd(A, k, varargin)
  % Standard deviation in a moving window.
  % M = movstd(A, k) takes a centered window of k values, or one of [before after]. An even one reaches further back.
  % M = movstd(A, k, w, dim) divides by n if w is 1, and by n - 1 if it is 0 or [], and chooses the dimension.
  % M = movstd(..., 'omitnan') leaves NaN out.
  % Options: 'Endpoints' ('shrink', 'discard', 'fill' or a number to pad with), and 'SamplePoints'.
  % Example:
  %   movstd([4 8 6 -1 -2 -3], 3)
  M = sqrt(compat_moving('movstd', 'var', A, k, varargin));
end
