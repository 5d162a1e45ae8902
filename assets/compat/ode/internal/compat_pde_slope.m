function [slope, moving] = compat_pde_slope(problem, t, state)
  % Return du/dt at the mesh points, or the residual of the algebraic equation where moving is false.
  n = problem.n;
  x = problem.x;
  u = reshape(state, n, []);
  down = ones(n, 1);
  rise = u(:, 2:end) - u(:, 1:end - 1);
  values = u(:, 1:end - 1) + rise .* (down * problem.share);
  gradients = rise .* (down * problem.gradient);
  equation = problem.equation;
  points = problem.point;
  terms = zeros(3 * n, numel(points));
  for k = 1:numel(points)
    [c, f, s] = equation(points(k), t, values(:, k), gradients(:, k));
    column = [c(:); f(:); s(:)];
    if numel(column) ~= 3 * n
      error('pdepe:size', sprintf('pdepe: c, f and s must each hold %d value(s), one for each equation.', n));
    end
    terms(:, k) = column;
  end
  c = terms(1:n, :);
  flux = terms(n + 1:2 * n, :) .* (down * problem.area);
  s = terms(2 * n + 1:end, :);
  left = down * problem.left;
  right = down * problem.right;
  capacity = [left .* c, 0 * down] + [0 * down, right .* c];
  net = [left .* s + flux, 0 * down] + [0 * down, right .* s - flux];
  boundary = problem.boundary;
  [pl, ql, pr, qr] = boundary(x(1), u(:, 1), x(end), u(:, end), t);
  p = [pl(:), pr(:)];
  q = [ql(:), qr(:)];
  edge = net(:, [1, end]) + p ./ q .* (down * [x(1) ^ problem.m, -x(end) ^ problem.m]);
  edge(find(q == 0)) = p(q == 0);
  net(:, [1, end]) = edge;
  capacity(:, [1, end]) = capacity(:, [1, end]) .* (q ~= 0);
  if problem.singular
    % Symmetry takes the place of the left condition.
    capacity(:, 1) = c(:, 1);
    net(:, 1) = s(:, 1) + (problem.m + 1) * terms(n + 1:2 * n, 1) / points(1);
  end
  moving = capacity(:) ~= 0;
  if ~isempty(problem.moving) && any(moving ~= problem.moving)
    error('pdepe:type', sprintf(['pdepe: at t = %g, a value of c or q has changed between zero and not zero. ', ...
      'Solve up to that time, and start again from there.'], t));
  end
  slope = net(:) ./ (capacity(:) + ~moving);
end
