function M = movvar(A, k, varargin)
  % Variance in a moving window.
  % M = movvar(A, k) takes a centered window of k values, or one of [before after]. An even one reaches further back.
  % M = movvar(A, k, w, dim) divides by n if w is 1, and by n - 1 if it is 0 or [], and chooses the dimension.
  % M = movvar(..., 'omitnan') leaves NaN out.
  % Options: 'Endpoints' ('shrink', 'discard', 'fill' or a number to pad with), and 'SamplePoints'.
  % Example:
  %   movvar([4 8 6 -1 -2 -3], 3)
  M = compat_moving('movvar', 'var', A, k, varargin);
end
