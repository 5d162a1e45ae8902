function [corners, kept] = compat_clip_polygons(corners, distance)
  % Cut polygons down to where distance is not negative, by the method of Sutherland and Hodgman.
  % corners is a cell of matrices like distance, with a row for each polygon and a column for each corner. The rows
  % of the result are those that kept marks. Short polygons repeat their last corner.
  inside = distance >= 0;
  kept = any(inside, 2);
  cut = kept & ~all(inside, 2);
  rows = find(cut);
  [count, width] = size(distance);
  if ~isempty(rows)
    next = [2:width, 1];
    weave = reshape([1:width; width + 1:2 * width], 1, []);
    inside = inside(rows, :);
    distance = distance(rows, :);
    share = distance ./ (distance - distance(:, next));
    valid = [inside, inside ~= inside(:, next)];
    valid = valid(:, weave);
    place = cumsum(double(valid), 2);
    wide = max(max(place(:, end)), width);
    cells = repmat((1:numel(rows))', 1, 2 * width) + numel(rows) * (place - 1);
    last = (1:numel(rows))' + numel(rows) * (place(:, end) - 1);
  end
  for k = 1:numel(corners)
    values = corners{k};
    if ~isempty(rows)
      own = values(rows, :);
      both = [own, own + share .* (own(:, next) - own)];
      both = both(:, weave);
      packed = zeros(numel(rows), wide);
      packed(cells(valid)) = both(valid);
      packed = repmat(reshape(packed(last), [], 1), 1, wide);
      packed(cells(valid)) = both(valid);
      values = values(:, [1:width, repmat(width, 1, wide - width)]);
      values(rows, :) = packed;
    end
    if nnz(kept) < count
      values = values(kept, :);
    end
    corners{k} = values;
  end
end
