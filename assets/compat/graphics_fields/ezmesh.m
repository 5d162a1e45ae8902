function varargout = ezmesh(varargin)
  % Draw a function of two variables, given as a handle or as text, as a mesh.
  % ezmesh(f), ezmesh(f, domain), ezmesh(..., n), ezmesh(ax, ...), ezmesh(fx, fy, fz, ...)
  % The domain is [low high] or [xmin xmax ymin ymax], from -2*pi to 2*pi unless given, and has n by n points.
  % Example:
  %   ezmesh('x * exp(-x^2 - y^2)', [-2 2], 12);
  h = compat_easy_field('mesh', varargin);
  if nargout > 0
    varargout = {h};
  end
end
