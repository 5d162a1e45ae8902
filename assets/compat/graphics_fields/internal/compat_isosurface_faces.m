function [F, ends, share] = compat_isosurface_faces(V, level)
  % The triangles at which a volume crosses a level, by marching tetrahedra: six to a cube, round its diagonal.
  % Each vertex lies at share of the way between the two elements of V in its row of ends.
  [rows, columns, pages] = size(V);
  index = reshape(1:numel(V), size(V));
  first = reshape(index(1:rows - 1, 1:columns - 1, 1:pages - 1), [], 1);
  steps = [1, rows, rows * columns];
  above = V(:) > level;
  [count, known] = deal(zeros(size(first)), true(size(first)));
  for offset = steps * [0 1 0 1 0 1 0 1; 0 0 1 1 0 0 1 1; 0 0 0 0 1 1 1 1]
    count = count + above(first + offset);
    known = known & isfinite(V(first + offset));
  end
  first = first(count > 0 & count < 8 & known);
  [F, ends, share] = deal(zeros(0, 3), zeros(0, 2), zeros(0, 1));
  if isempty(first)
    return
  end
  paths = cumsum([zeros(6, 1), steps([1 2 3; 1 3 2; 2 1 3; 2 3 1; 3 1 2; 3 2 1])], 2);
  corners = repmat(first, 6, 4) + kron(paths, ones(numel(first), 1));
  code = above(corners) * [1; 2; 4; 8];
  [from, to] = deal(zeros(0, 3), zeros(0, 3));
  for pattern = 1:14
    high = mod(floor(pattern ./ [1 2 4 8]), 2) == 1;
    own = corners(code == pattern, :);
    [a, b] = deal(find(high), find(~high));
    if numel(a) == 2
      from = [from; own(:, a([1 1 2])); own(:, a([1 2 2]))];
      to = [to; own(:, b([1 2 2])); own(:, b([1 2 1]))];
    else
      from = [from; own(:, a(min(1:3, numel(a))))];
      to = [to; own(:, b(min(1:3, numel(b))))];
    end
  end
  % Wind all triangles one way, as seen from the higher values. Midpoints will do, and never coincide.
  [place, outward] = deal(cell(1, 3), zeros(size(from)));
  for k = 1:3
    place{k} = mod(floor((from - 1) / steps(k)), size(V, k)) + mod(floor((to - 1) / steps(k)), size(V, k));
    outward(:, k) = place{k}(:, 1) - 2 * mod(floor((from(:, 1) - 1) / steps(k)), size(V, k));
  end
  normals = compat_face_normals([place{1}(:), place{2}(:), place{3}(:)], reshape(1:numel(from), [], 3), false);
  turned = find(sum(normals .* outward, 2) > 0);
  from(turned, :) = from(turned, [1 3 2]);
  to(turned, :) = to(turned, [1 3 2]);
  [~, kept, F] = unique((from(:) - 1) * numel(V) + to(:));
  F = reshape(F, [], 3);
  ends = [reshape(from(kept), [], 1), reshape(to(kept), [], 1)];
  share = (level - V(ends(:, 1))) ./ (V(ends(:, 2)) - V(ends(:, 1)));
end
