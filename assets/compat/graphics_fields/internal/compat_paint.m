function compat_paint(canvas, layers, scene)
  % Paint layers of polygons into a group, from the back.
  % A patch of Nelson's has one style and one opacity, so each run of polygons that share them is a patch. Where
  % that would take too many, polygons of nearly the same depth are painted layer by layer.
  levels = 32;
  table = zeros(0, 3);
  depth = zeros(0, 1);
  for k = 1:numel(layers)
    layers{k} = compat_clip_layer(layers{k}, scene);
    count = size(layers{k}.X, 1);
    if count > 0
      style = k * (levels + 1) + round(levels * layers{k}.alpha) + zeros(count, 1);
      table = [table; repmat(k, count, 1), (1:count)', style];
      depth = [depth; layers{k}.depth];
    end
  end
  if isempty(table)
    return
  end
  slab = zeros(size(table, 1), 1);
  if numel(depth) == size(table, 1)
    [~, order] = sort(depth);
    table = table(order, :);
    slabs = max(20, min(150, floor(600 / numel(layers))));
    slab = floor((0:numel(depth) - 1)' / numel(depth) * slabs);
  end
  if nnz(table(2:end, 3) ~= table(1:end - 1, 3)) > max(300, numel(layers))
    [~, order] = sort((slab * (numel(layers) + 1) * (levels + 1) + table(:, 3)) * numel(slab) + (1:numel(slab))');
    table = table(order, :);
  end
  starts = [1; 1 + find(table(2:end, 3) ~= table(1:end - 1, 3)); size(table, 1) + 1];
  for k = 1:numel(starts) - 1
    layer = layers{table(starts(k), 1)};
    rows = table(starts(k):starts(k + 1) - 1, 2);
    alpha = layer.alpha;
    if ~isscalar(alpha)
      alpha = round(levels * alpha(rows(1))) / levels;
    end
    compat_paint_faces(canvas, layer, rows, alpha);
  end
end
