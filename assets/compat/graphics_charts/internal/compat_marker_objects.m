function objects = compat_marker_objects(part, scene)
  % The scatter objects that draw a part of markers, as rows of their type and their pairs.
  objects = cell(0, 2);
  points = [part.x, part.y, part.z];
  count = numel(part.x);
  sizes = part.sizes(:) + zeros(count, 1);
  shown = all(isfinite(points), 2) & isfinite(sizes);
  if size(part.colors, 2) == 1
    shown = shown & ~isnan(part.colors);
  end
  for j = 1:size(points, 2)
    v = points(:, j);
    if scene.log(j)
      shown = shown & v > 0;
    end
    if scene.final && part.follows
      % Nelson gives the colour and size of a point that it clips to the next one, so none may reach the limits.
      ends = scene.limits(j, :);
      slack = 1e-9 * (ends(2) - ends(1)) * [1, 1];
      if scene.log(j)
        slack = 1e-9 * ends;
      end
      shown = shown & v >= ends(1) - slack(1) & v <= ends(2) + slack(2);
      points(:, j) = min(max(v, ends(1) + slack(1)), ends(2) - slack(2));
    end
  end
  groups = {find(shown)};
  if isempty(groups{1})
    return
  elseif size(part.colors, 2) == 3
    [groups, palette] = compat_color_groups(part.colors, groups{1});
  end
  % A scatter's marker is twice as wide as a line's of the same size.
  unit = compat_marker_pairs(struct('Marker', part.marker, 'MarkerSize', 0.5, 'MarkerEdgeColor', 'none', ...
    'MarkerFaceColor', 'none'), []);
  marker = unit{2};
  sizes = sizes * unit{4};
  paints = part.paints;
  if ~isempty(part.colors)
    paints(part.flat) = {'flat'};
  end
  if any(marker(1) == '.+x*') && strcmp(paints{1}, 'none')
    paints{1} = paints{2};
  end
  % Nor does it fill triangles and stars: smaller outlines inside them do that.
  layers = {1, paints, part.width, part.alphas};
  if any(marker(1) == '^v<>ph') && ~strcmp(paints{2}, 'none')
    stroke = max(1, median(sizes(shown)) / 6.5);
    layers = {[0.85; 0.6; 0.35; 0.1], {paints{2}, 'none'}, stroke, part.alphas([2, 2])};
    if ~strcmp(paints{1}, 'none')
      layers(2, :) = {1, {paints{1}, 'none'}, part.width, part.alphas};
    end
  end
  for g = 1:numel(groups)
    for k = 1:size(layers, 1)
      scales = layers{k, 1};
      rows = reshape(repmat(groups{g}', numel(scales), 1), [], 1);
      data = [0, 0, 0];
      if size(part.colors, 2) == 3
        data = palette(g, :);
      elseif ~isempty(part.colors)
        % Nelson spreads the colour map from the least value to the greatest, which the three extra ones fix.
        places = scene.colors;
        places.map = repmat((1:size(places.map, 1))', 1, 3);
        data = compat_map_colors(places, part.colors(rows));
        data = [data(:, 1); 1; 1; size(places.map, 1)];
      end
      opacity = [];
      if ~isempty(part.opacity)
        opacity = part.opacity(rows);
      end
      areas = (sizes(rows) .* repmat(scales, numel(groups{g}), 1)) .^ 2;
      if all(areas == areas(1))
        areas = areas(1);
      end
      objects(end + 1, :) = {'scatter', {'XData', points(rows, 1), 'YData', points(rows, 2), ...
        'ZData', points(rows, 3:size(points, 2)), 'SizeData', areas, 'CData', data, 'AlphaData', opacity, ...
        'Marker', marker, 'MarkerEdgeColor', layers{k, 2}{1}, 'MarkerFaceColor', layers{k, 2}{2}, ...
        'LineWidth', layers{k, 3}, 'MarkerEdgeAlpha', layers{k, 4}{1}, 'MarkerFaceAlpha', layers{k, 4}{2}}};
    end
  end
end
