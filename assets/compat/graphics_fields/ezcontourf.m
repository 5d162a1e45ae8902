function varargout = ezcontourf(varargin)
  % Draw a function of two variables, given as a handle or as text, as filled contours.
  % ezcontourf(f), ezcontourf(f, domain), ezcontourf(..., n), ezcontourf(ax, ...)
  % The domain is [low high] or [xmin xmax ymin ymax], from -2*pi to 2*pi unless given, and has n by n points.
  % Example:
  %   ezcontourf('x * exp(-x^2 - y^2)', [-2 2], 12);
  h = compat_easy_field('contourf', varargin);
  if nargout > 0
    varargout = {h};
  end
end
