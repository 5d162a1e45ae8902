function v = nanvar(A, varargin)
  % Variance, leaving NaN out.
  % v = nanvar(A), nanvar(A, w) or nanvar(A, w, dim), with the weight and dimensions of var.
  % Example:
  %   nanvar([1 NaN 3 8])
  v = compat_variance('nanvar', A, varargin, true);
end
