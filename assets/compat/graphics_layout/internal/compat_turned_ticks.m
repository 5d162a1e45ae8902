function ticks = compat_turned_ticks(labels, anchors, edge, angle, font, color)
  % Set tick labels at an angle, as compat_tick_texts describes them. With no angle given, crowded labels on a level
  % axis turn as far as they need to. Where that is not enough, only every second or third is drawn.
  count = numel(labels);
  blocks = cell(1, count);
  sizes = zeros(count, 2);
  for k = 1:count
    blocks{k} = compat_typeset(labels{k}, 'none', font, color, Inf);
    sizes(k, :) = blocks{k}.size;
  end
  level = abs(edge.normal(2)) > 0.99;
  steps = anchors(2:end, :) - anchors(1:end - 1, :);
  needed = (sizes(2:end, :) + sizes(1:end - 1, :)) / 2;
  options = angle;
  if isempty(angle)
    options = [0, level * [30, 45, 90]];
  end
  for angle = options
    % Neighbours are clear of each other if they are so along their lines, or across them.
    apart = abs(steps * [cosd(angle), -sind(angle); sind(angle), cosd(angle)]);
    stride = max([1; ceil(min((needed(:, 1) + 3) ./ apart(:, 1), 0.75 * needed(:, 2) ./ apart(:, 2)))]);
    if stride == 1
      break
    end
  end
  % The end of the label that is nearer to the axis lies at its tick.
  lean = [cosd(angle), sind(angle)] * edge.normal';
  horizontal = 'center';
  if abs(lean) > 0.05
    ends = {'right', 'left'};
    horizontal = ends{1 + (lean > 0)};
  end
  ticks = struct('strings', {{}}, 'boxes', zeros(0, 4), 'corners', zeros(0, 2), 'runs', {{}}, 'points', zeros(0, 2));
  for k = 1:min(stride, count):count
    depth = sizes(k, 2) / 2 * abs([-sind(angle), cosd(angle)] * edge.normal');
    placed = compat_place_block(blocks{k}, anchors(k, :) + depth * edge.normal, horizontal, 'middle', angle);
    ticks.strings{end + 1} = labels{k};
    ticks.boxes = [ticks.boxes; placed.box];
    ticks.corners = [ticks.corners; placed.corners];
    ticks.runs = [ticks.runs, placed.runs];
    ticks.points = [ticks.points; placed.points];
  end
end
