function system = compat_bvp_factor(problem, x, y, at)
  % Linearize the equations by differences, and eliminate the inner points with orthogonal transformations.
  [n, count] = size(y);
  points = [x, at.middles];
  values = [y, at.middleValues];
  slopes = [at.slopes, at.middleSlopes];
  conditions = problem.conditions;
  J = zeros(n * n, numel(points));
  ends = zeros(n, 2 * n);
  for k = 1:n
    step = sqrt(eps) * max(norm(y(k, :), Inf), 1e-2);
    moved = values;
    moved(k, :) = values(k, :) + step;
    J((k - 1) * n + (1:n), :) = (compat_bvp_slopes(problem, points, moved) - slopes) / step;
    ends(:, k) = (reshape(conditions(moved(:, 1), y(:, end)), [], 1) - at.conditions) / step;
    ends(:, n + k) = (reshape(conditions(y(:, 1), moved(:, count)), [], 1) - at.conditions) / step;
  end
  system = struct('singular', ~all(isfinite([J(:); ends(:); at.defects(:)])));
  if system.singular
    return
  end
  I = eye(n);
  top = 1:n;
  % For each inner point: how the right-hand sides combine, and how its value follows from its neighbours.
  stages = zeros(6 * n * n, count);
  for k = 1:count - 1
    h = x(k + 1) - x(k);
    before = h * reshape(J(:, k), n, n);
    after = h * reshape(J(:, k + 1), n, n);
    middle = h * reshape(J(:, count + k), n, n);
    L = -I - before / 6 - middle * (I / 3 + before / 12);
    R = I - after / 6 - middle * (I / 3 - after / 12);
    if k == 1
      carried = [L, R];
    else
      [U, S, V] = svd([carried(:, n + top); L]);
      combine = [V * diag(1 ./ diag(S(top, :))) * U(:, top)'; U(:, n + top)'];
      rest = combine * [carried(:, top), 0 * I; 0 * I, R];
      carried = rest(n + top, :);
      stages(:, k) = reshape([combine; rest(top, :)], [], 1);
    end
  end
  system.stages = stages;
  [system.inverse, system.singular] = compat_ode_inverse([carried; ends]);
end
