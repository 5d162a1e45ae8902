function varargout = ezsurf(varargin)
  % Draw a function of two variables, given as a handle or as text, as a surface.
  % ezsurf(f), ezsurf(f, domain), ezsurf(..., n), ezsurf(ax, ...), ezsurf(fx, fy, fz, ...)
  % The domain is [low high] or [xmin xmax ymin ymax], from -2*pi to 2*pi unless given, and has n by n points.
  % Example:
  %   ezsurf('x * exp(-x^2 - y^2)', [-2 2], 12);
  h = compat_easy_field('surf', varargin);
  if nargout > 0
    varargout = {h};
  end
end
