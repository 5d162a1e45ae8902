function points = compat_contour_within(points, scene)
  % The points of lines with those beyond the limits left out, but for the first, which is moved onto the limit.
  for k = 1:2
    limits = scene.limits(k, :);
    if scene.log(k)
      limits = 10 .^ limits;
    end
    for side = 1:2
      distance = (3 - 2 * side) * (points(k, :) - limits(side));
      beyond = distance < -1e-9 * (limits(2) - limits(1));
      if any(beyond)
        moved = points;
        moved(:, beyond) = NaN;
        within = ~beyond & ~isnan(distance);
        leaving = find(beyond(2:end) & within(1:end - 1)) + 1;
        entering = find(beyond(1:end - 1) & within(2:end));
        [outer, inner] = deal([leaving, entering], [leaving - 1, entering + 1]);
        share = repmat(distance(outer) ./ (distance(outer) - distance(inner)), 2, 1);
        moved(:, outer) = points(:, outer) + share .* (points(:, inner) - points(:, outer));
        points = moved;
      end
    end
  end
end
