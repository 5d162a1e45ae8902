function [state, piece, factor] = compat_ode_adams(problem, state, h)
  % Try one predictor-corrector step of the Adams method with variable steps. See compat_ode_solve.
  % The recurrences are those of Hairer, Norsett and Wanner, Solving Ordinary Differential Equations I, III.5.
  % state.ages holds how far back each kept point lies, and state.differences the scaled divided differences of f.
  f = problem.f;
  y = state.y;
  k = state.order;
  known = numel(state.ages);
  spans = h + state.ages;
  scaled = state.differences * diag(cumprod([1, spans(1:known - 1) ./ state.ages(2:known)]));
  % Row j of basis is the integral of the jth Newton polynomial, in powers 1, 2, ... of the fraction of the step.
  basis = zeros(known + 1, known + 1);
  row = [1, zeros(1, known)];
  basis(1, :) = row;
  for j = 1:known
    row = (state.ages(j) * row + h * [0, row(1:known)]) / spans(j);
    basis(j + 1, :) = row;
  end
  basis = basis * diag(h ./ (1:known + 1));
  weights = basis * ones(known + 1, 1);
  predicted = y + scaled(:, 1:k) * weights(1:k);
  sums = [zeros(size(y)), cumsum(scaled, 2)];
  differences = f(state.t + h, predicted) * ones(1, known + 1) - sums;
  next = predicted + weights(k + 1) * differences(:, k + 1);
  state.evaluations = state.evaluations + 1;

  orders = max(k - 1, 1):min([k + 1, known, 12]);
  ratios = zeros(size(orders));
  for j = orders
    ratios(j - orders(1) + 1) = compat_ode_error(problem, (weights(j + 1) - weights(j)) * differences(:, j + 1), y, next);
  end
  factors = 0.9 * (4 * ratios) .^ (-1 ./ (orders + 1));
  piece = [];
  if ratios(orders == k) > 1
    [factor, best] = max(factors(orders <= k));
    factor = min(max(factor, 0.1), 0.5);
    state.order = orders(best);
    if state.rejected
      % Repeated failures suggest a discontinuity, across which old points mislead.
      state.order = max(1, floor(k / 2));
    end
    state.rejected = true;
    return
  end
  piece = [y, [scaled(:, 1:k), differences(:, k + 1)] * basis(1:k + 1, :)];
  [factor, best] = max(factors);
  factor = min(max(factor, 0.5), 2 - state.rejected);
  state.order = orders(best);
  state.rejected = false;
  if ~isempty(problem.nonnegative)
    next(problem.nonnegative) = max(next(problem.nonnegative), 0);
  end
  kept = min(known + 1, state.order + 1);
  ages = [0, spans];
  state.y = next;
  state.ages = ages(1:kept);
  state.differences = f(state.t + h, next) * ones(1, kept) - sums(:, 1:kept);
  state.evaluations = state.evaluations + 1;
end
