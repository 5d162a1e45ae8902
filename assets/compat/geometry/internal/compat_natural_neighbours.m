function values = compat_natural_neighbours(z, v, triangles, queries, linear)
  % Sibson's interpolation of the values v at the complex points z, by Watson's (1992) signed areas.
  % Those are singular on an edge, so each query is moved a little. On the hull, linear is the limit and is kept.
  corners = reshape(z(triangles), [], 3);
  centres = compat_circle_centres(corners(:, 1), corners(:, 2), corners(:, 3));
  radii = abs(corners(:, 1) - centres);
  turn = sign(imag(conj(corners(:, 2) - corners(:, 1)) .* (corners(:, 3) - corners(:, 1))));
  held = reshape(v(triangles), [], 3);
  span = max(abs(z - z(1)));
  values = linear;
  for k = 1:numel(queries)
    q = queries(k) + 1e-8 * span * exp(1i);
    near = find(abs(centres - q) < radii);
    if isempty(near) || min(abs(z - queries(k))) < 1e-7 * span
      continue
    end
    own = corners(near, :) - q;
    middle = (centres(near) - q) * [1, 1, 1];
    sides = compat_circle_centres(0, own(:, [2 3 1]), own(:, [3 1 2])) - middle;
    areas = imag(conj(sides(:, [2 3 1])) .* sides(:, [3 1 2])) .* (turn(near) * [1, 1, 1]);
    value = sum(sum(areas .* held(near, :))) / sum(sum(areas));
    if isfinite(value)
      values(k) = value;
    end
  end
end

function centres = compat_circle_centres(a, b, c)
  b = b - a;
  c = c - a;
  centres = a + (abs(b) .^ 2 .* c - abs(c) .^ 2 .* b) ./ (2i * imag(conj(b) .* c));
end
