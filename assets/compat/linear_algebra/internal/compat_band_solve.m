function X = compat_band_solve(blocks, X)
  % Solve with the factors from compat_band_factor.
  count = size(blocks, 2);
  for k = 1:count - 1
    X(blocks{1, k + 1}, :) = X(blocks{1, k + 1}, :) - blocks{3, k} * X(blocks{1, k}, :);
  end
  for k = count:-1:1
    part = blocks{2, k} * X(blocks{1, k}, :);
    if k < count
      part = part - (X(blocks{1, k + 1}, :)' * blocks{3, k})';
    end
    X(blocks{1, k}, :) = part;
  end
end
