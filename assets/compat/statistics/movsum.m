function M = movsum(A, k, varargin)
  % Sum in a moving window.
  % M = movsum(A, k) takes a centered window of k values, or one of [before after]. An even one reaches further back.
  % M = movsum(A, k, dim) chooses the dimension.
  % M = movsum(..., 'omitnan') leaves NaN out.
  % Options: 'Endpoints' ('shrink', 'discard', 'fill' or a number to pad with), and 'SamplePoints'.
  % Example:
  %   movsum([4 8 6 -1 -2 -3], 3)
  M = compat_moving('movsum', 'sum', A, k, varargin);
end
