function layer = compat_layer(X, Y, Z)
  % Polygons for compat_paint, a row of corners for each, in the coordinates of compat_scene_points.
  % face and edge are [], one colour, or a row for each polygon, and alpha is one opacity or a column of them.
  % Polygons are painted in the order of depth, or as they come if it is []. smooth antialiases those with no edge,
  % which would leave seams between neighbours.
  layer = struct('X', X, 'Y', Y, 'Z', Z, 'face', [], 'edge', [], 'alpha', 1, 'width', 0.5, 'style', '-', ...
    'smooth', false, 'depth', []);
end
