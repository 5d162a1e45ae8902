function extents = compat_peak_extents(x, y, found, halfHeight)
  % Return for each row of compat_peak_bases where its width starts and ends, and the level at which it is measured.
  count = size(found, 1);
  extents = zeros(count, 3);
  for k = 1:count
    at = found(k, 1);
    level = y(at) - found(k, 2) / 2;
    if halfHeight
      level = y(at) / 2;
    end
    edges = x(at) + [x(at - 1) - x(at), x(at + 1) - x(at)] / 2;
    for side = 1:2 * isfinite(y(at))
      step = 2 * side - 3;
      path = (at:step:found(k, 2 + side))';
      if halfHeight && k + step >= 1 && k + step <= count
        % The width ends at the lowest point before the next peak.
        path = (at:step:found(k + step, 1))';
        [~, lowest] = min(y(path));
        path = path(1:lowest, 1);
      end
      below = path(find(y(path) <= level, 1));
      edges(side) = x(path(end));
      if ~isempty(below)
        above = below - step;
        edges(side) = x(above) + (x(below) - x(above)) * (y(above) - level) / (y(above) - y(below));
      end
    end
    extents(k, :) = [edges, level];
  end
end
