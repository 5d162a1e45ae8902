function varargout = ezcontour(varargin)
  % Draw a function of two variables, given as a handle or as text, as contours.
  % ezcontour(f), ezcontour(f, domain), ezcontour(..., n), ezcontour(ax, ...)
  % The domain is [low high] or [xmin xmax ymin ymax], from -2*pi to 2*pi unless given, and has n by n points.
  % Example:
  %   ezcontour('x * exp(-x^2 - y^2)', [-2 2], 12);
  h = compat_easy_field('contour', varargin);
  if nargout > 0
    varargout = {h};
  end
end
