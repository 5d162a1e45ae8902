function s = nanstd(A, varargin)
  % Standard deviation, leaving NaN out.
  % s = nanstd(A), nanstd(A, w) or nanstd(A, w, dim), with the weight and dimensions of std.
  % Example:
  %   nanstd([1 NaN 3 8])
  s = sqrt(compat_variance('nanstd', A, varargin, true));
end
