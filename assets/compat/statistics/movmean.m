function M = movmean(A, k, varargin)
  % Mean in a moving window.
  % M = movmean(A, k) takes a centered window of k values, or one of [before after]. An even one reaches further back.
  % M = movmean(A, k, dim) chooses the dimension.
  % M = movmean(..., 'omitnan') leaves NaN out.
  % Options: 'Endpoints' ('shrink', 'discard', 'fill' or a number to pad with), and 'SamplePoints'.
  % Example:
  %   movmean([4 8 6 -1 -2 -3], 3)
  M = compat_moving('movmean', 'mean', A, k, varargin);
end
