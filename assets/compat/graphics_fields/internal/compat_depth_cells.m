function [places, index] = compat_depth_cells(points, buffer, scene)
  % The row, column and depth in a buffer of compat_depth_buffer for points of data, and the index of their cells.
  for k = 1:3
    points(:, k) = compat_scene_points(scene, k, points(:, k)) - buffer.origin(k);
  end
  places = points * buffer.basis;
  cells = size(buffer.least, 1);
  index = (min(max(round(places(:, 1:2)), 1), cells) - 1) * [1; cells] + 1;
  index(~isfinite(places * [1; 1; 1])) = 1;
end
