function varargout = compat_column_mad(X, omit)
  % Return the median absolute deviation and the median of each column of floating-point X.
  center = compat_column_median(X, omit);
  spread = center;
  if ~isempty(X)
    spread = compat_column_median(abs(X - center), omit);
  end
  varargout = {spread, center};
end
