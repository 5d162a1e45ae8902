function varargout = fmesh(varargin)
  % Draw z = f(x, y), or three functions of u and v, as a mesh.
  % fmesh(f), fmesh(f, [low high]), fmesh(f, [xmin xmax ymin ymax]), fmesh(fx, fy, fz), fmesh(fx, fy, fz, interval)
  % fmesh(..., linespec), fmesh(..., name, value), fmesh(ax, ...), h = fmesh(...)
  % The interval is [-5 5] unless given. MeshDensity is the number of points each way.
  % Example:
  %   fmesh(@(x, y) sin(x) + cos(y), [-3 3], 'MeshDensity', 15);
  h = compat_function_field('fmesh', varargin);
  if nargout > 0
    varargout = {h};
  end
end
