function varargout = std(A, varargin)
  % Standard deviation of the values of an array.
  % S = std(A) works along the first dimension whose length is not 1, and divides by n - 1.
  % S = std(A, w) divides by n if w is 1; w may also be 0, [] or a vector of weights.
  % S = std(A, w, dim), std(A, w, vecdim) and std(A, w, 'all') choose the dimensions.
  % S = std(..., 'omitnan') leaves NaN out.
  % [S, M] = std(...) also gives the mean.
  % Example:
  %   std([4 1 NaN 3 1 5], 'omitnan')
  [V, M] = compat_variance('std', A, varargin, false);
  varargout = {sqrt(V), M};
end
