function varargout = maxk(A, k, varargin)
  % The k largest values of an array, the largest first.
  % B = maxk(A, k) and maxk(A, k, dim) give all the values if there are fewer than k. NaN comes last.
  % B = maxk(..., 'ComparisonMethod', c) compares by 'auto', 'real' or 'abs'.
  % [B, I] = maxk(...) also gives their indices along the dimension.
  % Example:
  %   [B, I] = maxk([4 1 NaN 3 5], 2)
  [B, I] = compat_extreme_k('maxk', 'descend', A, k, varargin);
  varargout = {B, I};
end
