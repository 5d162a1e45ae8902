function varargout = mink(A, k, varargin)
  % The k smallest values of an array, the smallest first.
  % B = mink(A, k) and mink(A, k, dim) give all the values if there are fewer than k. NaN comes last.
  % B = mink(..., 'ComparisonMethod', c) compares by 'auto', 'real' or 'abs'.
  % [B, I] = mink(...) also gives their indices along the dimension.
  % Example:
  %   [B, I] = mink([4 1 NaN 3 5], 2)
  [B, I] = compat_extreme_k('mink', 'ascend', A, k, varargin);
  varargout = {B, I};
end
