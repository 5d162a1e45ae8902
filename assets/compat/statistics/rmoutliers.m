function varargout = rmoutliers(A, varargin)
  % Remove the outliers of a vector, or the rows of a matrix that hold one.
  % B = rmoutliers(A, ...) takes the methods, dimension and options of isoutlier; dimension 2 removes columns.
  % [B, removed, tf, low, high, center] = rmoutliers(...) also marks what was removed, then gives what isoutlier does.
  % Further options: 'MinNumOutliers' (how many a row needs to be removed), and 'OutlierLocations' (a logical mask).
  % Example:
  %   rmoutliers([57 59 60 100 59 58])
  found = compat_outliers('rmoutliers', A, varargin, struct('MinNumOutliers', 1, 'OutlierLocations', []));
  [B, removed] = compat_drop_marked('rmoutliers', A, found.marks, found.dim, found.options.MinNumOutliers);
  varargout = {B, removed, found.marks, found.low, found.high, found.center};
end
