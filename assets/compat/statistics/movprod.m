function M = movprod(A, k, varargin)
  % Product in a moving window.
  % M = movprod(A, k) takes a centered window of k values, or one of [before after]. An even one reaches further back.
  % M = movprod(A, k, dim) chooses the dimension.
  % M = movprod(..., 'omitnan') leaves NaN out.
  % Options: 'Endpoints' ('shrink', 'discard', 'fill' or a number to pad with), and 'SamplePoints'.
  % Example:
  %   movprod([4 8 6 -1 -2 -3], 3)
  M = compat_moving('movprod', 'prod', A, k, varargin);
end
