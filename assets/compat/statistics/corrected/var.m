function varargout = var(A, varargin)
  % Variance of the values of an array.
  % V = var(A) works along the first dimension whose length is not 1, and divides by n - 1.
  % V = var(A, w) divides by n if w is 1; w may also be 0, [] or a vector of weights.
  % V = var(A, w, dim), var(A, w, vecdim) and var(A, w, 'all') choose the dimensions.
  % V = var(..., 'omitnan') leaves NaN out.
  % [V, M] = var(...) also gives the mean.
  % Example:
  %   [V, M] = var([4 1 3 1 5], 1)
  if nargin == 1 && nargout < 2 && isfloat(A) && isreal(A) && isvector(A) && numel(A) > 1 && ~issparse(A)
    varargout = {builtin('var', A)};
    return
  end
  compat_used('var');
  [V, M] = compat_variance('var', A, varargin, false);
  varargout = {V, M};
end
