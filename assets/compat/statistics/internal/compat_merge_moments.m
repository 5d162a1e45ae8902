function merged = compat_merge_moments(a, b)
  % Join the moments of two samples, by the update of Chan, Golub and LeVeque (1983).
  % Each matrix is three blocks side by side: counts, means, and sums of squared deviations.
  counts = 1:size(a, 2) / 3;
  means = counts + numel(counts);
  squares = means + numel(counts);
  total = a(:, counts) + b(:, counts);
  share = b(:, counts) ./ (total + (total == 0));
  step = b(:, means) - a(:, means);
  merged = [total, a(:, means) + share .* step, ...
    a(:, squares) + b(:, squares) + a(:, counts) .* share .* abs(step) .* abs(step)];
end
