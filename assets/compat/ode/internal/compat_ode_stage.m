function [state, z, converged] = compat_ode_stage(problem, state, t, base, z)
  % Solve z = h * f(t, base + diagonal * z) by Newton's method, with the saved iteration matrix.
  f = problem.f;
  scale = problem.relTol * max(abs(state.y), problem.threshold);
  previous = Inf;
  for iteration = 1:5
    change = state.inverse * (state.h * f(t, base + state.diagonal * z) - z);
    state.evaluations = state.evaluations + 1;
    z = z + change;
    distance = norm(change ./ scale, Inf);
    rate = distance / previous;
    converged = distance <= 100 * eps / problem.relTol || ...
      iteration > 1 && rate < 0.9 && distance * rate / (1 - rate) <= 0.1;
    converged = converged && all(isfinite(z));
    if converged || ~(rate < 0.9)
      return
    end
    previous = distance;
  end
end
