function triangles = compat_delaunay(caller, x, y)
  % Return the Delaunay triangles of points from compat_plane_points, by Lawson's flips, many at a time.
  [~, triangles] = compat_plane_sweep(x, y);
  m = size(triangles, 1);
  z = complex(x, y);
  owner = [1:m, 1:m, 1:m]';
  following = [m + 1:3 * m, 1:m]';
  changed = true(m, 1);
  while m > 1
    twin = compat_triangle_twins(triangles);
    here = find(twin > (1:3 * m)');
    here = here(changed(owner(here)) | changed(owner(twin(here))));
    if isempty(here)
      break
    end
    there = twin(here);
    corners = [triangles(here), triangles(following(here)), triangles(there), triangles(following(there))];
    Z = reshape(z(corners), [], 4);
    % An edge is flipped if the two angles that face it add up to more than a straight one.
    near = conj(Z(:, 2) - Z(:, 1)) .* (Z(:, 4) - Z(:, 1));
    far = conj(Z(:, 4) - Z(:, 3)) .* (Z(:, 2) - Z(:, 3));
    wrong = find(imag(near .* far) < -1e-13 * abs(near .* far) | ...
      real(near) < -abs(near) / 2 & real(far) < -abs(far) / 2);
    if isempty(wrong)
      break
    end
    % A triangle takes part in one flip. The scrambled order lets many go ahead along a fan.
    [~, order] = sort(sin(1e4 * wrong));
    wrong = wrong(order);
    pairs = [owner(here(wrong)), owner(there(wrong))];
    claim = zeros(m, 1);
    claim(reshape(pairs', [], 1)) = reshape([wrong, wrong]', [], 1);
    free = claim(pairs(:, 1)) == wrong & claim(pairs(:, 2)) == wrong;
    triangles(pairs(free, 1), :) = corners(wrong(free), [1, 2, 3]);
    triangles(pairs(free, 2), :) = corners(wrong(free), [3, 4, 1]);
    changed = claim > 0;
  end
  if m > 0
    triangles = triangles(~compat_flat_triangles(x, y, triangles), :);
  end
  if isempty(triangles)
    error([caller, ':collinear'], [caller, ': the points lie on one line, and make no triangle.']);
  end
end
