function varargout = fcontour(varargin)
  % Draw the contours of z = f(x, y).
  % fcontour(f), fcontour(f, [low high]), fcontour(f, [xmin xmax ymin ymax]), fcontour(..., linespec)
  % fcontour(..., name, value), fcontour(ax, ...), h = fcontour(...)
  % Example:
  %   fcontour(@(x, y) sin(x) + cos(y), 'Fill', 'on', 'MeshDensity', 20);
  h = compat_function_field('fcontour', varargin);
  if nargout > 0
    varargout = {h};
  end
end
