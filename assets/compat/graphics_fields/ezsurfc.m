function varargout = ezsurfc(varargin)
  % Draw a function of two variables, given as a handle or as text, as a surface with contours.
  % ezsurfc(f), ezsurfc(f, domain), ezsurfc(..., n), ezsurfc(ax, ...), ezsurfc(fx, fy, fz, ...)
  % The domain is [low high] or [xmin xmax ymin ymax], from -2*pi to 2*pi unless given, and has n by n points.
  % Example:
  %   ezsurfc('x * exp(-x^2 - y^2)', [-2 2], 12);
  h = compat_easy_field('surfc', varargin);
  if nargout > 0
    varargout = {h};
  end
end
