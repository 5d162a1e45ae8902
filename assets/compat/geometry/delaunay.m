function triangles = delaunay(varargin)
  % Return the Delaunay triangulation of points in the plane.
  % T = delaunay(x, y), delaunay(P). A row of T holds the indices of a triangle's corners, anticlockwise.
  % The order of the rows, and the diagonal among four points on a circle, may differ from MATLAB's.
  % Example:
  %   T = delaunay([0, 1, 1, 0, 0.5], [0, 0, 1, 1, 0.5]);
  [x, y, index] = compat_plane_points('delaunay', varargin);
  if numel(index) < numel(varargin{1}) / (3 - nargin)
    warning('delaunay:duplicates', 'delaunay: points that repeat earlier ones are left out.');
  end
  triangles = reshape(index(compat_delaunay('delaunay', x, y)), [], 3);
end
