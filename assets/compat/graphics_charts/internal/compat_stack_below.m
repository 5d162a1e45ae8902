function below = compat_stack_below(Y, signed)
  % The height at which the last column of Y starts on top of the others, as a row.
  % Negative bars stack downwards apart from the positive ones; with signed given, all values are simply added.
  rest = Y(:, 1:end - 1);
  rest(~isfinite(rest)) = 0;
  below = zeros(1, size(Y, 1));
  for k = 1:size(rest, 2)
    below = below + (rest(:, k) .* (nargin > 1 | (rest(:, k) < 0) == (Y(:, end) < 0)))';
  end
end
