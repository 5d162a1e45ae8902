function varargout = trimesh(varargin)
  % Draw triangles in three dimensions as a mesh.
  % trimesh(T, x, y, z), trimesh(T, x, y, z, c), trimesh(..., name, value), h = trimesh(...)
  % Each row of T holds the numbers of three points. trimesh(T, x, y) draws them in the plane.
  % Example:
  %   trimesh([1 2 3; 2 3 4], [0 1 0 1], [0 0 1 1], [0 1 1 0]);
  h = compat_triangles('trimesh', varargin, compat_mesh_style());
  if nargout > 0
    varargout = {h};
  end
end
