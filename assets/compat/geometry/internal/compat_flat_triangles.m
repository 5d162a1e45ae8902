function flat = compat_flat_triangles(x, y, triangles)
  % Mark the triangles whose area is within the rounding of their coordinates.
  X = reshape(x(triangles), [], 3);
  Y = reshape(y(triangles), [], 3);
  dx = X(:, 2:3) - X(:, [1, 1]);
  dy = Y(:, 2:3) - Y(:, [1, 1]);
  rounding = 4 * eps * (sum(abs(X), 2) .* sum(abs(dy), 2) + sum(abs(Y), 2) .* sum(abs(dx), 2));
  flat = abs(dx(:, 1) .* dy(:, 2) - dx(:, 2) .* dy(:, 1)) <= rounding;
end
