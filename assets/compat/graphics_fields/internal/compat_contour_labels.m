function [labels, covered] = compat_contour_labels(points, levels, starts, wanted, texts, spacing, fontSize, scene)
  % Places along contour lines for the texts of the wanted levels, clear of each other and of the edges of the axes.
  % labels has the index of a point nearby, the place, the text and its angle. covered marks the points beneath.
  labels = struct('index', {}, 'place', {}, 'text', {}, 'angle', {});
  covered = false(size(levels));
  pixels = points;
  for k = 1:2
    limits = scene.limits(k, :);
    pixels(k, :) = (compat_scene_points(scene, k, points(k, :)) - limits(1)) / (limits(2) - limits(1)) ...
      * scene.pixels(k);
  end
  taken = zeros(0, 3);
  ends = [starts(2:end) - 1, numel(levels)];
  for k = 1:numel(starts)
    level = find(abs(wanted - levels(starts(k))) <= 1e-9 * max(abs(wanted)), 1);
    own = starts(k) + 1:ends(k);
    if isempty(level) || numel(own) < 2
      continue
    end
    half = (0.75 * fontSize * numel(texts{level}) + 4) / 2;
    [x, y] = deal(pixels(1, own), pixels(2, own));
    along = [0, cumsum(sqrt((x(2:end) - x(1:end - 1)) .^ 2 + (y(2:end) - y(1:end - 1)) .^ 2))];
    if ~(along(end) >= 5 * half)
      continue
    end
    count = max(round(along(end) / (spacing * 4 / 3)), 1);
    for j = 1:count
      for shift = [0, 0.15, -0.15, 0.3, -0.3]
        middle = (j - 0.5 + shift) / count * along(end);
        [~, at] = min(abs(along - middle));
        inside = min([x(at), y(at), scene.pixels - [x(at), y(at)]]) > max(half, fontSize);
        if inside && all(sqrt((taken(:, 1) - x(at)) .^ 2 + (taken(:, 2) - y(at)) .^ 2) > taken(:, 3) + half + 2)
          under = find(abs(along - along(at)) <= half);
          [from, to] = deal(max(under(1) - 1, 1), min(under(end) + 1, numel(own)));
          angle = mod(atan2(y(to) - y(from), x(to) - x(from)) * 180 / pi + 90, 180) - 90;
          labels(end + 1) = struct('index', own(at), 'place', points(:, own(at))', 'text', texts{level}, ...
            'angle', angle * scene.flat);
          % On a coarse grid the gap would be much longer than the text.
          covered(own(under)) = along(to) - along(from) < 4 * half;
          taken(end + 1, :) = [x(at), y(at), half];
          break
        end
      end
    end
  end
end
