function points = compat_dash_points(data, frame, style, width)
  % Rows [x y z] that draw a line through data = {x, y, z} as dashes, with Inf between them.
  % It gives [] for a line that is too long for that to be quick.
  points = [];
  count = numel(data{1});
  if isempty(data{3})
    data{3} = zeros(1, count);
  end
  if count < 2 || count > 20000 || numel(data{2}) ~= count || numel(data{3}) ~= count
    return
  end
  corners = [data{1}(:), data{2}(:), data{3}(:)];
  steps = diff(compat_point_pixels(frame, corners, 'data'), 1, 1);
  steps = hypot(steps(:, 1), steps(:, 2));
  steps(find(~isfinite(steps))) = 0;
  along = [0; cumsum(steps)];
  if along(end) == 0 || along(end) > 20000
    return
  end
  % Lengths in pixels, on and off in turn. Nelson rounds to whole pixels, so a dot is as long as a pixel's diagonal.
  patterns = {[6, 4.5], [1.42, 3], [7, 3.5, 1.42, 3.5]};
  pattern = patterns{strcmp(style, {'--', ':', '-.'})} * max(1, width);
  % Each dash has a start, an end, and a point that breaks the line.
  lengths = reshape([pattern(1:2:end); pattern(2:2:end) / 2; pattern(2:2:end) / 2], [], 1);
  cuts = [0; cumsum(repmat(lengths, ceil(along(end) / sum(pattern)), 1))];
  cuts = cuts(cuts < along(end));
  [~, order] = sort([along; cuts]);
  isCut = order > count;
  before = cumsum(double(~isCut));
  before = before(isCut);
  share = repmat((cuts - along(before)) ./ steps(before), 1, 3);
  between = corners(before, :) + share .* (corners(before + 1, :) - corners(before, :));
  for k = find(frame.log)
    between(:, k) = corners(before, k) .* abs(corners(before + 1, k) ./ corners(before, k)) .^ share(:, k);
  end
  points = [corners; between];
  points = points(order, :);
  phase = mod(cumsum(double(isCut)), 3);
  points(find(phase == 0 & isCut), :) = Inf;
  points = points(find(isCut | phase == 1), :);
end
