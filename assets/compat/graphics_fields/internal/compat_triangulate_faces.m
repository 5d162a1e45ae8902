function [T, source] = compat_triangulate_faces(V, F)
  % Split polygons into triangles by cutting off ears. source is the row of F that each triangle comes from.
  T = zeros(0, 3);
  source = zeros(0, 1);
  normals = compat_face_normals(V, F, false);
  for row = 1:size(F, 1)
    ring = F(row, :)';
    ring = ring(any(V(ring, :) ~= V(ring([end, 1:end - 1], 1), :), 2));
    if ~all(isfinite(normals(row, :))) || any(any(~isfinite(V(ring, :))))
      continue
    end
    [~, across] = max(abs(normals(row, :)));
    x = V(:, mod(across, 3) + 1) * sign(normals(row, across));
    y = V(:, mod(across + 1, 3) + 1);
    while numel(ring) >= 3
      b = ring(:);
      a = b([end, 1:end - 1], 1);
      c = b([2:end, 1], 1);
      turn = (x(b) - x(a)) .* (y(c) - y(a)) - (y(b) - y(a)) .* (x(c) - x(a));
      % The shortest cut first gives the fewest slivers.
      [~, order] = sort((x(c) - x(a)) .^ 2 + (y(c) - y(a)) .^ 2);
      ear = order(1);
      for k = reshape(order(turn(order) >= 0), 1, [])
        corner = [a(k), b(k), c(k), a(k)];
        within = true(size(b));
        for j = 1:3
          within = within & (x(corner(j + 1)) - x(corner(j))) * (y(b) - y(corner(j))) ...
            > (y(corner(j + 1)) - y(corner(j))) * (x(b) - x(corner(j)));
        end
        if ~any(within)
          ear = k;
          break
        end
      end
      T(end + 1, :) = [a(ear), b(ear), c(ear)];
      source(end + 1, 1) = row;
      ring(ear) = [];
    end
  end
end
