function [state, piece, factor] = compat_ode_trapezoidal(problem, state, h)
  % Try one step of TR-BDF2 or TRX2 (Hosea and Shampine, 1996). See compat_ode_solve.
  % state.diagonal chooses the method. A stage z stands for h * y'.
  d = state.diagonal;
  node = 2 * d;
  middleWeight = (1 / 2 - d) / node;
  weights = [1 - d - middleWeight; middleWeight; d];
  thirdOrder = inv([1, 1, 1; 0, node, 1; 0, node ^ 2, 1]) * [1; 1 / 2; 1 / 3];
  y = state.y;
  if h ~= state.h
    state.inverse = compat_ode_inverse(eye(numel(y)) - h * d * state.J);
    state.h = h;
  end
  first = h * state.value;
  [state, second, converged] = compat_ode_stage(problem, state, state.t + node * h, y + d * first, first);
  if converged
    base = y + [first, second] * weights(1:2);
    [state, third, converged] = compat_ode_stage(problem, state, state.t + h, base, first + (second - first) / node);
  end
  piece = [];
  if ~converged
    factor = 0.3;
    if ~state.fresh
      [state.J, evaluations] = compat_ode_jacobian(problem, state.t, y, []);
      state.evaluations = state.evaluations + evaluations;
      state.fresh = true;
      state.h = 0;
      factor = 1;
    end
    return
  end
  next = base + d * third;
  % The iteration matrix keeps the estimate bounded for stiff components.
  ratio = compat_ode_error(problem, state.inverse * ([first, second, third] * (thirdOrder - weights)), y, next);
  factor = min(max(0.7 * ratio ^ (-1 / 3), 0.1), 5 - 4 * state.rejected);
  state.rejected = ratio > 1;
  if ratio <= 1
    bend = (next - y - (first + second) / 2) / (1 - node);
    piece = [y, next - y - bend, bend];
    state.y = next;
    state.value = third / h;
    state.fresh = false;
    if ~isempty(problem.nonnegative)
      below = problem.nonnegative(next(problem.nonnegative) < 0);
      state.y(below) = 0;
      state.value(below) = 0;
    end
  end
end
