function layer = compat_contour_bands(p, scene, height)
  % The filling of a contour plot: each cell of the grid, cut at the levels that pass through it.
  [X, Y] = compat_field_grid(p.XData, p.YData, p.ZData);
  Z = double(p.ZData);
  [rows, columns] = size(Z);
  levels = [p.LevelList(:); Inf];
  band = zeros(rows, columns);
  for k = 1:numel(levels) - 1
    band = band + (Z >= levels(k));
  end
  index = reshape(1:rows * columns, rows, columns);
  first = reshape(index(1:end - 1, 1:end - 1), [], 1);
  F = [first, first + rows, first + rows + 1, first + 1];
  F = F(all(isfinite(Z(F)), 2), :);
  [low, high] = deal(min(band(F), [], 2), max(band(F), [], 2));
  whole = low == high & low > 0;
  crossed = find(low < high);
  [cells, bands] = deal(zeros(0, 1), zeros(0, 1));
  while ~isempty(crossed)
    cells = [cells; crossed(low(crossed) > 0)];
    bands = [bands; low(crossed(low(crossed) > 0))];
    low(crossed) = low(crossed) + 1;
    crossed = crossed(low(crossed) <= high(crossed));
  end
  corners = {reshape(X(F(cells, :)), [], 4), reshape(Y(F(cells, :)), [], 4), reshape(Z(F(cells, :)), [], 4)};
  % Finite bounds keep the cuts free of NaN.
  range = compat_finite_range(Z);
  bounds = min(max(levels, 2 * range(1) - range(2) - 1), 2 * range(2) - range(1) + 1);
  for side = 0:1
    if ~isempty(bands)
      distance = (1 - 2 * side) * (corners{3} - repmat(bounds(bands + side), 1, size(corners{3}, 2)));
      [corners, kept] = compat_clip_polygons(corners, distance);
      bands = bands(kept);
    end
  end
  % Whole cells come last, since a level that lies on a plateau gives it to the band above.
  F = F(whole, min(1:size(corners{1}, 2), 4));
  bands = [bands(:); high(whole)];
  layer = compat_layer(compat_scene_points(scene, 1, [corners{1}; reshape(X(F), size(F))]), ...
    compat_scene_points(scene, 2, [corners{2}; reshape(Y(F), size(F))]), ...
    repmat(compat_scene_points(scene, 3, height), numel(bands), size(F, 2)));
  layer.face = p.FaceColor;
  if ischar(p.FaceColor)
    colors = compat_map_colors(scene.scale, max(levels, range(1)));
    layer.face = colors(bands, :);
  end
  layer.alpha = p.FaceAlpha;
  layer = compat_plane_depth(layer, scene);
end
