function M = movmedian(A, k, varargin)
  % Median in a moving window.
  % M = movmedian(A, k) takes a centered window of k values, or one of [before after]. An even one reaches further back.
  % M = movmedian(A, k, dim) chooses the dimension.
  % M = movmedian(..., 'omitnan') leaves NaN out.
  % Options: 'Endpoints' ('shrink', 'discard', 'fill' or a number to pad with), and 'SamplePoints'.
  % Example:
  %   movmedian([4 8 6 -1 -2 -3], 3)
  M = compat_moving('movmedian', 'median', A, k, varargin);
end
