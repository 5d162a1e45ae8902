function change = compat_bvp_step(system, at)
  % Return Newton's correction for the equations at, with a system from compat_bvp_factor.
  [n, intervals] = size(at.defects);
  top = 1:n;
  change = zeros(n, intervals + 1);
  carried = -at.defects(:, 1);
  for k = 2:intervals
    stage = reshape(system.stages(:, k), 3 * n, 2 * n);
    combined = stage(1:2 * n, :) * [carried; -at.defects(:, k)];
    change(:, k) = combined(top, 1);
    carried = combined(n + top, 1);
  end
  change(:, [1, intervals + 1]) = reshape(system.inverse * [carried; -at.conditions], n, 2);
  for k = intervals:-1:2
    stage = reshape(system.stages(:, k), 3 * n, 2 * n);
    change(:, k) = change(:, k) - stage(2 * n + top, :) * [change(:, 1); change(:, k + 1)];
  end
end
