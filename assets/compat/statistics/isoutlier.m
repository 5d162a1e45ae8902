function varargout = isoutlier(A, varargin)
  % Mark the outliers of a vector or of each column, leaving NaN out.
  % tf = isoutlier(A) marks the values more than three scaled median absolute deviations from the median.
  % tf = isoutlier(A, method) takes 'median', 'mean', 'quartiles', 'grubbs' or 'gesd'.
  % tf = isoutlier(A, 'percentiles', [low high]), isoutlier(A, 'movmedian', window) or isoutlier(A, 'movmean', window)
  % tf = isoutlier(..., dim) chooses the dimension.
  % [tf, low, high, center] = isoutlier(...) also gives the thresholds and the center.
  % Options: 'ThresholdFactor', 'SamplePoints', and 'MaxNumOutliers' for 'gesd'.
  % Example:
  %   isoutlier([57 59 60 100 59 58])
  found = compat_outliers('isoutlier', A, varargin, struct());
  varargout = {found.marks, found.low, found.high, found.center};
end
