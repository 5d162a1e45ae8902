function varargout = fsurf(varargin)
  % Draw z = f(x, y), or three functions of u and v, as a surface.
  % fsurf(f), fsurf(f, [low high]), fsurf(f, [xmin xmax ymin ymax]), fsurf(fx, fy, fz), fsurf(fx, fy, fz, interval)
  % fsurf(..., linespec), fsurf(..., name, value), fsurf(ax, ...), h = fsurf(...)
  % The interval is [-5 5] unless given. MeshDensity is the number of points each way.
  % Example:
  %   fsurf(@(x, y) sin(x) + cos(y), [-3 3], 'MeshDensity', 15);
  h = compat_function_field('fsurf', varargin);
  if nargout > 0
    varargout = {h};
  end
end
