function buffer = compat_depth_buffer(patches, scene)
  % How near the faces of Nelson's patches come to the viewer, in each cell of a grid over the view.
  % A point of the scene, less origin, times basis, is its row, column and depth. A point is in view at a depth of
  % least or more. touched marks the cells at or beside a face, and near those within a marker's reach of one.
  cells = 200;
  right = cross([0 0 1], scene.toward);
  right = right / norm(right);
  basis = diag(1 ./ scene.aspect) * [right; cross(scene.toward, right); scene.toward]';
  reach = (scene.limits(:, 2) - scene.limits(:, 1))' * abs(basis);
  buffer.basis = basis * diag((cells - 12) ./ reach);
  buffer.origin = (scene.limits * [0.5; 0.5])' - ((+buffer.basis') \ (+repmat(cells / 2, 3, 1)))';
  corners = {zeros(0, 4), zeros(0, 4), zeros(0, 4)};
  for k = 1:numel(patches)
    if get(patches{k}, 'FaceAlpha', 'native') > 0
      V = get(patches{k}, 'Vertices', 'native');
      V = (V - repmat(buffer.origin, size(V, 1), 1)) * buffer.basis;
      F = get(patches{k}, 'Faces', 'native');
      F = F(~isnan(F(:, 1)), :);
      % A fan of quadrilaterals covers a polygon. Where it covers more, a line behind shows through all the same.
      second = 2:2:size(F, 2) - 1;
      F = reshape(F(:, min([1 + 0 * second, second, second + 1, second + 2], size(F, 2))), [], 4);
      for j = 1:3
        corners{j} = [corners{j}; reshape(V(F(:), j), [], 4)];
      end
    end
  end
  [x, y] = corners{1:2};
  sides = max(abs(x - x(:, [2 3 4 1])), abs(y - y(:, [2 3 4 1])));
  solid = abs((x(:, 3) - x(:, 1)) .* (y(:, 4) - y(:, 2)) - (x(:, 4) - x(:, 2)) .* (y(:, 3) - y(:, 1))) > 1e-9;
  counts = 2 .^ ceil(log2(max(2 * [max(sides(:, 1), sides(:, 3)), max(sides(:, 2), sides(:, 4))], 1)));
  classes = (counts * [1; 1024]) .* solid;
  samples = zeros(0, 3);
  for class = reshape(unique(classes(classes > 0)), 1, [])
    rows = find(classes == class);
    [u, v] = meshgrid(((1:counts(rows(1), 1)) - 0.5) / counts(rows(1), 1), ...
      ((1:counts(rows(1), 2)) - 0.5) / counts(rows(1), 2));
    [u, v] = deal(u(:)', v(:)');
    weights = [(1 - u) .* (1 - v); u .* (1 - v); u .* v; (1 - u) .* v];
    samples = [samples; reshape(x(rows, :) * weights, [], 1), reshape(y(rows, :) * weights, [], 1), ...
      reshape(corners{3}(rows, :) * weights, [], 1)];
  end
  nearest = -Inf(cells, cells);
  if ~isempty(samples)
    [depth, order] = sort(samples(:, 3));
    nearest((min(max(round(samples(order, 1:2)), 1), cells) - 1) * [1; cells] + 1) = depth;
  end
  [down, up] = deal([2:cells, cells], [1, 1:cells - 1]);
  % A line that lies on a face must not sink into it, so the farthest of the neighbours counts, and a little less.
  least = min(min(nearest(down, :), nearest(up, :)), nearest);
  buffer.least = min(min(least(:, down), least(:, up)), least) - 1.5;
  near = isfinite(nearest);
  for k = 1:5
    near = near | near(down, :) | near(up, :);
    near = near | near(:, down) | near(:, up);
    if k == 1
      buffer.touched = near;
    end
  end
  buffer.near = near;
end
