function values = compat_blend_corners(data, F, weights)
  % Interpolate the columns of data, a row for each vertex, within each face, once for each column of weights.
  values = zeros(size(F, 1) * size(weights, 2), size(data, 2));
  for k = 1:size(data, 2)
    values(:, k) = reshape(reshape(data(F(:), k), size(F)) * weights, [], 1);
  end
end
