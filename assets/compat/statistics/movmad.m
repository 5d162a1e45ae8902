function M = movmad(A, k, varargin)
  % Median absolute deviation in a moving window.
  % M = movmad(A, k) takes a centered window of k values, or one of [before after]. An even one reaches further back.
  % M = movmad(A, k, dim) chooses the dimension.
  % M = movmad(..., 'omitnan') leaves NaN out.
  % Options: 'Endpoints' ('shrink', 'discard', 'fill' or a number to pad with), and 'SamplePoints'.
  % Example:
  %   movmad([4 8 6 -1 -2 -3], 3)
  M = compat_moving('movmad', 'mad', A, k, varargin);
end
