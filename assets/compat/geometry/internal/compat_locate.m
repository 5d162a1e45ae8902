function [found, weights] = compat_locate(z, triangles, queries)
  % Return the Delaunay triangle that holds each query, or 0, and its barycentric weights. Points are complex.
  % All the queries walk at once, each across the edge that it lies furthest beyond.
  m = size(triangles, 1);
  twin = compat_triangle_twins(triangles);
  neighbour = (mod(twin - 1, m) + 1) .* (twin > 0);
  corners = reshape(z(triangles), [], 3);
  found = zeros(size(queries));
  weights = zeros(numel(queries), 3);
  active = find(isfinite(queries));
  seeds = unique(ceil((1:32)' * m / 32));
  found(active) = seeds(compat_nearest_points(corners(seeds, :) * ones(3, 1) / 3, queries(active)));
  for step = 1:m + 1
    if isempty(active)
      return
    end
    at = found(active);
    offsets = corners(at, :) - queries(active) * ones(1, 3);
    areas = imag(conj(offsets(:, [2, 3, 1])) .* offsets(:, [3, 1, 2]));
    areas = areas ./ (abs(areas * ones(3, 1)) * ones(1, 3));
    weights(active, :) = areas;
    [least, edge] = min(areas, [], 2);
    beyond = least < -1e-10;
    found(active(beyond)) = neighbour(at(beyond) + m * (edge(beyond) - 1));
    active = active(beyond & found(active) > 0);
  end
  if ~isempty(active)
    error('griddata:search', 'griddata: the points are too nearly on one line. Scale x and y to similar ranges.');
  end
end
