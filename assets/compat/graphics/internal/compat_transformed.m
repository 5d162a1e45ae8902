function values = compat_transformed(values, matrix)
  % Apply a 4-by-4 transform to the values that compat_geometry gives.
  if isscalar(values)
    points = [values{1}, zeros(size(values{1}, 1), 3 - size(values{1}, 2))];
  else
    if isempty(values{3})
      values{3} = zeros(size(values{1}));
    elseif numel(values{1}) < numel(values{3})
      [x, y] = meshgrid(values{1}, values{2});
      values(1:2) = {x, y};
    end
    points = [reshape(values{1}, [], 1), reshape(values{2}, [], 1), reshape(values{3}, [], 1)];
  end
  points = [points, ones(size(points, 1), 1)] * matrix(1:3, :)';
  if isscalar(values)
    values = {points};
  else
    shape = size(values{3});
    values = {reshape(points(:, 1), shape), reshape(points(:, 2), shape), reshape(points(:, 3), shape)};
  end
end
