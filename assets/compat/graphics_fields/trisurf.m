function varargout = trisurf(varargin)
  % Draw triangles in three dimensions as a surface.
  % trisurf(T, x, y, z), trisurf(T, x, y, z, c), trisurf(..., name, value), h = trisurf(...)
  % Each row of T holds the numbers of three points.
  % Example:
  %   trisurf([1 2 3; 2 3 4], [0 1 0 1], [0 0 1 1], [0 1 1 0]);
  h = compat_triangles('trisurf', varargin, {});
  if nargout > 0
    varargout = {h};
  end
end
