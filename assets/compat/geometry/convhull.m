function varargout = convhull(varargin)
  % Return the convex hull of points in the plane.
  % k = convhull(x, y), convhull(P), convhull(..., 'Simplify', true); [k, area] = convhull(...)
  % k runs anticlockwise and ends where it starts. Simplify leaves out points that lie along a side.
  % Example:
  %   k = convhull([0, 1, 1, 0, 0.5], [0, 0, 1, 1, 0.5]);
  count = find([~cellfun(@isnumeric, varargin), true], 1) - 1;
  options = compat_stat_options('convhull', varargin(count + 1:end), struct('Simplify', false));
  [x, y, index] = compat_plane_points('convhull', varargin(1:count));
  [hull, triangles] = compat_plane_sweep(x, y);
  if isempty(triangles)
    error('convhull:collinear', 'convhull: the points lie on one line.');
  end
  area = polyarea(x(hull), y(hull));
  hull = hull(1:end - 1);
  if options.Simplify
    hull = hull(~compat_flat_triangles(x, y, [hull([end, 1:end - 1], 1), hull, hull([2:end, 1], 1)]));
  end
  hull = index(hull);
  [~, first] = min(hull);
  hull = hull([first:end, 1:first], 1);
  varargout = {hull, area};
end
