function [hull, triangles] = compat_plane_sweep(x, y)
  % Return the convex hull of sorted points, anticlockwise and closed, by Andrew's monotone chain.
  % The corners that it cuts off are anticlockwise triangles that fill the hull.
  n = numel(x);
  triangles = zeros(2 * n, 3);
  count = 0;
  hull = [];
  margin = 4 * eps;
  for order = [1:n; n:-1:1]'
    chain = zeros(n, 1);
    top = 0;
    for k = order'
      while top > 1
        a = chain(top - 1);
        b = chain(top);
        left = (x(b) - x(a)) * (y(k) - y(a));
        right = (y(b) - y(a)) * (x(k) - x(a));
        % Only a turn that rounding cannot account for is cut off.
        if right - left <= margin * (abs(left) + abs(right))
          break
        end
        count = count + 1;
        triangles(count, :) = [a, k, b];
        top = top - 1;
      end
      top = top + 1;
      chain(top) = k;
    end
    hull = [hull; chain(1:top - 1, 1)];
  end
  hull = [hull; 1];
  triangles = triangles(1:count, :);
end
