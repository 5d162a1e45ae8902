function at = compat_bvp_equations(problem, x, y)
  % Evaluate the collocation equations (Simpson's rule on each interval) and the boundary conditions.
  h = ones(size(y, 1), 1) * diff(x);
  at.slopes = compat_bvp_slopes(problem, x, y);
  left = at.slopes(:, 1:end - 1);
  right = at.slopes(:, 2:end);
  at.middles = (x(1:end - 1) + x(2:end)) / 2;
  at.middleValues = (y(:, 1:end - 1) + y(:, 2:end)) / 2 - h .* (right - left) / 8;
  at.middleSlopes = compat_bvp_slopes(problem, at.middles, at.middleValues);
  at.defects = y(:, 2:end) - y(:, 1:end - 1) - h .* (left + 4 * at.middleSlopes + right) / 6;
  conditions = problem.conditions;
  at.conditions = reshape(conditions(y(:, 1), y(:, end)), [], 1);
end
