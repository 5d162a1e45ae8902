function twin = compat_triangle_twins(triangles)
  % For the edge opposite each corner, return the place in triangles of the corner across that edge, or 0.
  from = reshape(triangles(:, [2, 3, 1]), [], 1);
  to = reshape(triangles(:, [3, 1, 2]), [], 1);
  [keys, order] = sort((from + to) * 2 ^ 26 + abs(from - to));
  pair = find(keys(1:end - 1) == keys(2:end));
  twin = zeros(numel(triangles), 1);
  twin([order(pair); order(pair + 1)]) = [order(pair + 1); order(pair)];
end
