function blocks = compat_band_factor(A)
  % Factor a sparse symmetric matrix as L * D * L' in blocks as wide as its band, for compat_band_solve.
  % There is no pivoting between blocks, so the caller must check its result. blocks is empty if they are too large.
  n = size(A, 1);
  [i, j, v] = find(A);
  width = max([32; abs(i - j)]);
  if 2 * width > n
    width = n;
  end
  count = ceil(n / width) * (n * width <= 2.5e7);
  blocks = cell(3, count);
  schur = 0;
  for k = 1:count
    first = (k - 1) * width;
    columns = min(width, n - first);
    rows = min(2 * width, n - first);
    at = find(j > first & j <= first + columns & i > first);
    panel = full(sparse(i(at) - first, j(at) - first, v(at), rows, columns));
    inverse = inv(panel(1:columns, :) - schur);
    lower = [];
    if k < count
      lower = panel(columns + 1:rows, :) * inverse;
      schur = lower * panel(columns + 1:rows, :)';
    end
    blocks(:, k) = {first + (1:columns); inverse; lower};
  end
end
