function residual = compat_bvp_residual(problem, x, y, slopes)
  % Return for each interval the root mean square of the cubic's relative residual, by Lobatto's five-point rule.
  % The residual is zero at the ends and in the middle.
  h = ones(size(y, 1), 1) * diff(x);
  left = slopes(:, 1:end - 1);
  right = slopes(:, 2:end);
  chord = (y(:, 2:end) - y(:, 1:end - 1)) ./ h;
  second = 3 * chord - 2 * left - right;
  third = left + right - 2 * chord;
  squares = 0;
  for s = (1 + [-1, 1] * sqrt(3 / 7)) / 2
    values = y(:, 1:end - 1) + s * h .* (left + s * (second + s * third));
    wanted = compat_bvp_slopes(problem, x(1:end - 1) + s * h(1, :), values);
    scale = max(abs(wanted), problem.threshold * ones(1, size(h, 2)));
    squares = squares + 49 / 180 * abs((left + s * (2 * second + 3 * s * third) - wanted) ./ scale) .^ 2;
  end
  residual = sqrt(sum(squares, 1));
end
