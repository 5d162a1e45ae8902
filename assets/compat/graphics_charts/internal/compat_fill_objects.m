function objects = compat_fill_objects(part, scene)
  % The patch that draws a fill part, as a row of its type and its pairs. Polygons with a missing vertex are left out.
  % Nelson applies neither a log scale nor a reversed direction to a patch, so the vertices are mapped here.
  objects = cell(0, 2);
  points = {part.x, part.y, part.z};
  if isempty(part.z)
    points{3} = zeros(size(part.x));
  end
  whole = all(isfinite(points{1}) & isfinite(points{2}) & isfinite(points{3}), 1);
  if ~any(whole)
    return
  end
  vertices = zeros(size(part.x, 1) * nnz(whole), 3);
  for j = 1:3
    v = reshape(points{j}(:, whole), [], 1);
    ends = scene.limits(j, :);
    if scene.log(j)
      ends = log10(max(ends, realmin));
      positive = v > 0;
      v(positive) = log10(v(positive));
      v(~positive) = ends(1) - 1;
    end
    if scene.reversed(j)
      v = ends(1) + ends(2) - v;
    end
    vertices(:, j) = v;
  end
  faces = reshape(1:size(vertices, 1), size(part.x, 1), [])';
  pairs = part.pairs;
  colors = [];
  if ~isempty(part.colors)
    colors = part.colors(whole, :);
    if size(colors, 2) == 1
      colors = compat_map_colors(scene.colors, colors);
      colors(isnan(colors)) = 1;
    end
    pairs = [pairs, {'FaceColor', 'flat'}];
    if size(colors, 1) == 3
      % Nelson reads three rows as one colour.
      colors(4, :) = 0;
      faces(4, :) = NaN;
    end
  end
  objects = {'patch', [{'Vertices', vertices, 'Faces', faces, 'FaceVertexCData', colors}, pairs]};
end
