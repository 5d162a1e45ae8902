function varargout = filloutliers(A, filler, varargin)
  % Replace the outliers of a vector or of each column.
  % B = filloutliers(A, fill) takes a number, 'center', 'clip', 'previous', 'next', 'nearest', 'linear', 'spline',
  % 'pchip' or 'makima'.
  % B = filloutliers(A, fill, ...) takes the methods, dimension and options of isoutlier, and 'OutlierLocations'.
  % [B, tf, low, high, center] = filloutliers(...) also marks what was replaced, and gives the thresholds and center.
  % Example:
  %   filloutliers([57 59 60 100 59 58], 'linear')
  if ~(isnumeric(filler) && isscalar(filler))
    filler = compat_stat_choice('filloutliers', 'a fill method', filler, {'center', 'clip', 'previous', 'next', ...
      'nearest', 'linear', 'spline', 'pchip', 'makima'});
  end
  found = compat_outliers('filloutliers', A, varargin, struct('OutlierLocations', []));
  tf = found.marks;
  if isnumeric(filler)
    values = filler + zeros(size(A));
  elseif strcmp(filler, 'center')
    values = compat_stat_expand('filloutliers', found.center, A) + zeros(size(A));
  elseif strcmp(filler, 'clip')
    values = max(double(A), compat_stat_expand('filloutliers', found.low, A));
    values = min(values, compat_stat_expand('filloutliers', found.high, A));
  else
    [values, filled] = fillmissing(A, filler, found.dim, 'MissingLocations', tf | isnan(A), ...
      'SamplePoints', found.options.SamplePoints);
    tf = tf & filled;
  end
  varargout = {compat_overwrite(A, tf, values), tf, found.low, found.high, found.center};
end
