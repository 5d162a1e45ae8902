function J = compat_pde_jacobian(problem, t, state)
  % Return the Jacobian of compat_pde_slope. A point depends only on its neighbours, so every third one moves at once.
  n = problem.n;
  total = numel(state);
  slope = compat_pde_slope(problem, t, state);
  J = zeros(total);
  for first = 1:3 * n
    columns = first:3 * n:total;
    step = sqrt(eps) * max(norm(state(mod(first - 1, n) + 1:n:total), Inf), 1e-3);
    moved = state;
    moved(columns, 1) = state(columns, 1) + step;
    change = (compat_pde_slope(problem, t, moved) - slope) / step;
    for column = columns
      point = ceil(column / n);
      rows = max((point - 2) * n + 1, 1):min((point + 1) * n, total);
      J(rows, column) = change(rows, 1);
    end
  end
end
