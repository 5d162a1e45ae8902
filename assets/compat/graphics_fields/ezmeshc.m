function varargout = ezmeshc(varargin)
  % Draw a function of two variables, given as a handle or as text, as a mesh with contours.
  % ezmeshc(f), ezmeshc(f, domain), ezmeshc(..., n), ezmeshc(ax, ...), ezmeshc(fx, fy, fz, ...)
  % The domain is [low high] or [xmin xmax ymin ymax], from -2*pi to 2*pi unless given, and has n by n points.
  % Example:
  %   ezmeshc('x * exp(-x^2 - y^2)', [-2 2], 12);
  h = compat_easy_field('meshc', varargin);
  if nargout > 0
    varargout = {h};
  end
end
