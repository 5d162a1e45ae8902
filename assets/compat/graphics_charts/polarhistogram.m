function varargout = polarhistogram(varargin)
  % Histogram of angles in radians, in polar coordinates.
  % h = polarhistogram(pax, theta, nbins or edges, name, value), with the forms of histogram
  % Example:
  %   polarhistogram(2 * sin(1:200), 12);
  varargout = compat_histogram('polarhistogram', varargin, nargout);
end
