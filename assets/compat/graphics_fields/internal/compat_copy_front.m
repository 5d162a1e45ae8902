function compat_copy_front(group, h, buffer, scene)
  % Add to a group the parts of a line or a scatter of Nelson's that lie in front of the faces in a depth buffer.
  [x, y, z] = deal(get(h, 'XData', 'native'), get(h, 'YData', 'native'), get(h, 'ZData', 'native'));
  if isempty(z)
    z = zeros(size(x));
  end
  count = numel(x);
  if count == 0 || numel(y) ~= count || numel(z) ~= count
    return
  end
  points = double([x(:), y(:), z(:)]);
  [places, index] = compat_depth_cells(points, buffer, scene);
  type = get(h, 'Type', 'native');
  marked = find(buffer.near(index) & places(:, 3) >= buffer.least(index));
  if ~isempty(marked) && ~strcmp(get(h, 'Marker', 'native'), 'none')
    names = {'Marker', 'MarkerEdgeColor', 'MarkerFaceColor', 'LineWidth', 'Color', 'MarkerSize'};
    pairs = {'LineStyle', 'none'};
    if strcmp(type, 'scatter')
      names = [names(1:4), {'MarkerEdgeAlpha', 'MarkerFaceAlpha', 'SizeData', 'CData', 'AlphaData'}];
      pairs = {};
    end
    for k = 1:numel(names)
      value = get(h, names{k}, 'native');
      if endsWith(names{k}, 'Data') && numel(value) >= count && ~isequal(size(value), [1 3])
        value = value([marked; (count + 1:numel(value))']);
      end
      pairs = [pairs, {names{k}, value}];
    end
    feval(['__', type, '__'], 'native', 'Parent', group, 'XData', points(marked, 1), 'YData', points(marked, 2), ...
      'ZData', points(marked, 3), pairs{:});
  end
  if ~strcmp(type, 'line') || count < 2 || strcmp(get(h, 'LineStyle', 'native'), 'none')
    return
  end
  % Each segment is cut into pieces of about a cell.
  pieces = max(abs(places(2:end, 1:2) - places(1:end - 1, 1:2)), [], 2);
  pieces(~isfinite(pieces)) = 0;
  pieces = max(ceil(min(pieces, 1000) * min(1, 2e5 / sum(pieces))), 1);
  starts = cumsum([1; pieces]);
  segment = zeros(starts(end), 1);
  segment(starts) = 1;
  segment = cumsum(segment);
  pieces(count, 1) = 1;
  share = ((1:numel(segment))' - starts(segment)) ./ pieces(segment);
  ahead = points(segment + (share > 0), :);
  points = points(segment, :);
  for k = 1:3
    if scene.log(k)
      points(:, k) = points(:, k) .* abs(ahead(:, k) ./ points(:, k)) .^ share;
    else
      points(:, k) = points(:, k) + share .* (ahead(:, k) - points(:, k));
    end
  end
  [places, index] = compat_depth_cells(points, buffer, scene);
  shown = buffer.touched(index) & places(:, 3) >= buffer.least(index);
  if ~any(shown)
    return
  end
  % Only the ends of runs and the line's own corners are kept, and Inf is a gap on every scale.
  [previous, next] = deal([false; shown(1:end - 1)], [shown(2:end); false]);
  points(find(~shown), :) = Inf;
  points = points((shown & (share == 0 | ~previous | ~next)) | (~shown & previous), :);
  __line__('native', 'Parent', group, 'XData', points(:, 1), 'YData', points(:, 2), 'ZData', points(:, 3), ...
    'Color', get(h, 'Color', 'native'), 'LineStyle', get(h, 'LineStyle', 'native'), ...
    'LineWidth', get(h, 'LineWidth', 'native'));
end
