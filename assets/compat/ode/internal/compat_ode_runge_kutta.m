function [state, piece, factor] = compat_ode_runge_kutta(problem, state, h)
  % Try one step of an explicit Runge-Kutta pair. See compat_ode_solve.
  f = problem.f;
  method = state.method;
  y = state.y;
  times = state.t + h * method.nodes;
  A = h * method.A;
  count = numel(times);
  stages = [state.value, zeros(numel(y), count - 1)];
  for k = 2:count
    next = y + stages * A(:, k);
    stages(:, k) = f(times(k), next);
  end
  state.evaluations = state.evaluations + count - 1;
  ratio = compat_ode_error(problem, stages * (h * method.error), y, next);
  factor = min(max(0.8 * ratio ^ (-1 / method.order), 0.1), 5 - 4 * state.rejected);
  state.rejected = ratio > 1;
  piece = [];
  if ratio <= 1
    piece = [y, stages * (h * method.dense)];
    state.y = next;
    state.value = stages(:, count);
    if ~isempty(problem.nonnegative) && any(next(problem.nonnegative) < 0)
      state.y(problem.nonnegative) = max(next(problem.nonnegative), 0);
      state.value = f(times(count), state.y);
      state.evaluations = state.evaluations + 1;
    end
  end
end
