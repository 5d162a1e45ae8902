function [part, owners] = compat_box_part(x, y, z, p, scene, along)
  % The three visible faces of boxes, whose columns of x, y and z hold their two ends, from back to front.
  % They grow along axis 2 or 3. owners has the box of each face.
  toward = [sind(scene.angles(1)), -cosd(scene.angles(1)), sind(scene.angles(2))] .* (1 - 2 * scene.reversed);
  y = [min(y(1, :), y(2, :)); max(y(1, :), y(2, :))];
  z = [min(z(1, :), z(2, :)); max(z(1, :), z(2, :))];
  % Boxes on a grid hide only those that are farther along each axis.
  keys = [sign(toward(1)) * x(1, :); sign(toward(2)) * y(1, :); sign(toward(3)) * z(1, :)]';
  [~, order] = sortrows(keys(:, [1, 5 - along, along]));
  order = order(:)';
  near = 1 + (toward > 0);
  X = x([near(1), near(1), near(1), near(1), 1, 2, 2, 1, 1, 2, 2, 1], order);
  Y = y([1, 2, 2, 1, near(2), near(2), near(2), near(2), 1, 1, 2, 2], order);
  Z = z([1, 1, 2, 2, 1, 1, 2, 2, near(3), near(3), near(3), near(3)], order);
  part = compat_fill_part(reshape(X, 4, []), reshape(Y, 4, []), reshape(Z, 4, []), scene.color, p);
  part.follows = true;
  owners = reshape([order; order; order], 1, []);
end
