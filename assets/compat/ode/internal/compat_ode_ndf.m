function [state, piece, factor] = compat_ode_ndf(problem, state, h)
  % Try one step of the numerical differentiation formulas (Shampine and Reichelt, 1997). See compat_ode_solve.
  % state.differences holds y and its backward differences, at the constant spacing state.h.
  k = state.order;
  D = state.differences;
  if abs(h - state.h) > 4 * eps * (abs(state.t) + abs(h))
    D(:, 2:k + 1) = D(:, 2:k + 1) * (compat_ode_ndf_spacing(k, h / state.h) * compat_ode_ndf_spacing(k, 1));
    state.differences = D;
    state.h = h;
    state.steady = 0;
    state.inverse = [];
  end
  c = h / state.leading(k);
  if isempty(state.inverse)
    state.inverse = compat_ode_inverse(problem.mass * eye(size(D, 1)) - c * state.J);
    state.rate = 1;
  end
  predicted = D(:, 1:k + 1) * ones(k + 1, 1);
  history = D(:, 2:k + 1) * (state.harmonic(1:k)' / state.leading(k));
  [state, correction, converged] = compat_ode_ndf_newton(problem, state, state.t + h, predicted, history, c);
  piece = [];
  if ~converged
    factor = 0.3;
    if ~state.fresh
      [state.J, evaluations] = compat_ode_jacobian(problem, state.t, state.y, []);
      state.evaluations = state.evaluations + evaluations;
      state.fresh = true;
      state.inverse = [];
      factor = 1;
    end
    return
  end

  y = state.y;
  next = predicted + correction;
  ratio = compat_ode_error(problem, state.errorConstant(k) * correction, y, next);
  if ratio > 1
    factor = min(max(ratio ^ (-1 / (k + 1)) / 1.2, 0.1), 1 - 0.5 * state.rejected);
    if k > 1 && (state.rejected || ...
        compat_ode_error(problem, state.errorConstant(k - 1) * (D(:, k + 1) + correction), y, next) < ratio)
      state.order = k - 1;
      state.inverse = [];
    end
    state.rejected = true;
    return
  end
  D(:, k + 3) = correction - D(:, k + 2);
  D(:, k + 2) = correction;
  D(:, k + 2:-1:1) = cumsum(D(:, k + 2:-1:1), 2);
  piece = D(:, 1:k + 1) * state.basis(1:k + 1, 1:k + 1);
  if ~isempty(problem.nonnegative)
    D(problem.nonnegative(next(problem.nonnegative) < 0), :) = 0;
  end
  state.differences = D;
  state.y = D(:, 1);
  state.rejected = false;
  state.fresh = isnumeric(problem.Jacobian) && ~isempty(problem.Jacobian);
  state.steady = state.steady + 1;

  % The estimates for other orders hold only after enough steps of one size and order.
  factor = 1;
  if state.steady >= k + 2
    caution = [1.3, 1.2, 1.4];
    for order = max(k - 1, 1):min([k + 1, problem.options.MaxOrder, 5])
      ratio = compat_ode_error(problem, state.errorConstant(order) * D(:, order + 2), y, next);
      allowed = min(ratio ^ (-1 / (order + 1)) / caution(order - k + 2), 10);
      if allowed > factor
        factor = allowed;
        state.order = order;
      end
    end
    if state.order ~= k
      state.steady = 0;
      state.inverse = [];
    end
  end
end

function R = compat_ode_ndf_spacing(k, ratio)
  % R(ratio) * R(1) takes k backward differences to a spacing that is ratio times the old one.
  index = (1:k)' * ones(1, k);
  R = cumprod((index - 1 - ratio * index') ./ index, 1);
end

function [state, correction, converged] = compat_ode_ndf_newton(problem, state, t, predicted, history, c)
  % Solve mass * (correction + history) = c * f(t, predicted + correction) with the saved iteration matrix.
  f = problem.f;
  correction = zeros(size(predicted));
  scale = problem.relTol * max(max(abs(predicted), abs(state.y)), problem.threshold);
  converged = false;
  for iteration = 1:4
    change = state.inverse * (c * f(t, predicted + correction) - problem.mass * (correction + history));
    state.evaluations = state.evaluations + 1;
    if ~all(isfinite(change))
      return
    end
    correction = correction + change;
    distance = norm(change ./ scale, Inf);
    if iteration > 1
      state.rate = max(0.9 * state.rate * (state.rate < 1), distance / previous);
    end
    remaining = distance * state.rate / (1 - state.rate);
    converged = distance <= 100 * eps / problem.relTol || ...
      state.rate < 0.9 && remaining <= 0.05 + 0.25 * (iteration > 1);
    if converged || iteration > 1 && (state.rate >= 0.9 || remaining * state.rate ^ (4 - iteration) > 0.3)
      return
    end
    previous = distance;
  end
end
