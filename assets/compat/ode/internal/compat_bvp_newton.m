function [y, at, converged] = compat_bvp_newton(problem, x, y)
  % Solve the collocation equations on one mesh. A step is halved until the next correction would be smaller.
  at = compat_bvp_equations(problem, x, y);
  converged = false;
  for iteration = 1:20
    system = compat_bvp_factor(problem, x, y, at);
    if system.singular
      return
    end
    change = compat_bvp_step(system, at);
    scale = max(max(abs(y) + abs(change), [], 2), problem.threshold) * ones(size(x));
    distance = norm(change(:) ./ scale(:));
    tolerance = max(1e-3 * problem.relTol, 1e-12);
    for share = 2 .^ (0:-1:-8)
      trial = compat_bvp_equations(problem, x, y + share * change);
      next = compat_bvp_step(system, trial);
      remaining = norm(next(:) ./ scale(:));
      accepted = all(isfinite(next(:))) && remaining <= max((1 - share / 4) * distance, tolerance);
      if accepted
        break
      end
    end
    if ~accepted
      return
    end
    y = y + share * change;
    at = trial;
    if remaining <= tolerance
      y = y + next;
      at = compat_bvp_equations(problem, x, y);
      converged = true;
      return
    end
  end
end
