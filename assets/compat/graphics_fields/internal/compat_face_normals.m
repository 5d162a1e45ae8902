function normals = compat_face_normals(V, F, atVertices)
  % The normals of faces by Newell's method, not of unit length, or their sums at the vertices.
  [count, width] = size(F);
  normals = zeros(count, 3);
  next = [2:width, 1];
  for k = 1:3
    a = reshape(V(F(:), mod(k, 3) + 1), count, width);
    b = reshape(V(F(:), mod(k + 1, 3) + 1), count, width);
    normals(:, k) = ((a - a(:, next)) .* (b + b(:, next))) * ones(width, 1);
  end
  if atVertices
    normals(~isfinite(normals)) = 0;
    sums = zeros(size(V));
    for k = 1:3
      sums(:, k) = accumarray(F(:), repmat(normals(:, k), width, 1), [size(V, 1), 1]);
    end
    normals = sums ./ repmat(max(sqrt((sums .* sums) * ones(3, 1)), realmin()), 1, 3);
  end
end
