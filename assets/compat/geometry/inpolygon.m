function varargout = inpolygon(x, y, xv, yv)
  % Say which points lie inside a polygon or on its edge.
  % in = inpolygon(x, y, xv, yv); [in, on] = inpolygon(...) also marks those on the edge.
  % NaN separates loops. A hole runs the other way round from the loop that holds it.
  % Method: the winding number.
  % Example:
  %   in = inpolygon([0.5, 2], [0.5, 0.5], [0, 1, 1, 0], [0, 0, 1, 1]);
  narginchk(4, 4);
  if ~isequal(size(x), size(y)) || numel(xv) ~= numel(yv)
    error('inpolygon:size', 'inpolygon: x and y must have the same size, and so must xv and yv.');
  end
  winding = zeros(size(x));
  on = winding > 0;
  gap = [isnan(xv(:) + yv(:)); true];
  first = 1;
  for k = 1:numel(xv)
    if gap(k)
      first = k + 1;
      continue
    end
    next = k + 1;
    if gap(next)
      next = first;
    end
    dx = xv(next) - xv(k);
    dy = yv(next) - yv(k);
    side = dx * (y - yv(k)) - dy * (x - xv(k));
    winding = winding + (yv(k) <= y & y < yv(next) & side > 0) - (yv(next) <= y & y < yv(k) & side < 0);
    rounding = 3 * eps * (abs(dx) * (abs(yv(k)) + abs(yv(next))) + abs(dy) * (abs(xv(k)) + abs(xv(next))));
    on = on | abs(side) <= rounding & (x - xv(k)) .* (x - xv(next)) + (y - yv(k)) .* (y - yv(next)) <= 0;
  end
  in = winding ~= 0 | on;
  varargout = {in, on};
end
