function fit = compat_least_squares(fun, settings, start, bounds, wantsJacobian)
  % Minimise the sum of squares of fun within bounds, by a scaled trust-region Levenberg-Marquardt method (More, 1978).
  % Variables that press on a bound are held there, and steps are cut back to the bounds.
  % fit.flag is 1 for a zero gradient or residual, 2 for a small step, 3 for a small gain, and 0 or -1 if halted.
  solver = settings.solver;
  settings.shape = size(start);
  settings.start = start(:);
  x = compat_least_squares_clip(start(:), bounds);
  [value, J] = compat_optim_value(fun, settings, x);
  if isempty(value) || ~all(isfinite(value(:)))
    error([solver, ':start'], [solver, ': the function is empty, NaN or Inf at the starting point.']);
  end
  isEquation = strcmp(solver, 'fsolve');
  staysReal = isreal(value) && isreal(x);
  negligible = min(1e-12 * norm(value(:)), settings.TolFun ^ 2);
  evaluations = 1;
  iteration = 0;
  scale = zeros(size(x));
  radius = [];
  flag = [];
  while true
    halt = compat_optim_halt(settings, reshape(x, settings.shape), value, iteration, evaluations);
    r = value(:);
    if isempty(J) && (isempty(flag) || wantsJacobian)
      [J, count] = compat_optim_differences(fun, settings, x, value, bounds);
      evaluations = evaluations + count;
    elseif isempty(J)
      J = model;
    elseif ~isequal(size(J), [numel(r), numel(x)])
      error([solver, ':Jacobian'], sprintf('%s: the Jacobian must be %d by %d.', solver, numel(r), numel(x)));
    end
    slope = J' * r;
    free = ~(real(x) <= bounds(:, 1) & real(slope) >= 0 | real(x) >= bounds(:, 2) & real(slope) <= 0);
    lengths = sqrt(abs(J') .^ 2 * ones(size(r)));
    if isempty(flag) && (norm(r) <= negligible || ...
        all(abs(slope(free)) <= settings.OptimalityTolerance * norm(r) * lengths(free)))
      flag = 1;
    end
    flag = [flag, halt];
    if ~isempty(flag)
      break
    end
    iteration = iteration + 1;
    scale = max(scale, lengths + (scale == 0 & lengths == 0));
    if isempty(radius)
      radius = norm(scale .* x);
      if radius < 1e-3 * norm(r)
        radius = norm(r);
      end
    end
    model = J;
    [U, S, V] = svd(J(:, free) * diag(1 ./ scale(free)), 'econ');
    singular = diag(S);
    kept = singular > numel(x) * eps * singular(1);
    U = U(:, kept);
    V = V(:, kept);
    singular = singular(kept);
    gain = 0;
    while isempty(flag) && gain <= 1e-4
      [coordinates, damped] = compat_least_squares_step(singular, U' * r, radius);
      step = zeros(size(x));
      step(free) = V * coordinates ./ scale(free);
      trial = compat_least_squares_clip(x + step, bounds);
      distance = norm(coordinates);
      damped = damped || any(trial ~= x + step);
      predicted = 1 - (norm(r + model * (trial - x)) / norm(r)) ^ 2;
      [newValue, newJ] = compat_optim_value(fun, settings, trial);
      evaluations = evaluations + 1;
      actual = 1 - (norm(newValue(:)) / norm(r)) ^ 2;
      gain = actual / predicted;
      if ~(predicted > 0) || ~all(isfinite(newValue(:))) || staysReal && ~isreal(newValue)
        gain = -1;
      end
      if gain < 0.25
        radius = distance * (0.25 + 0.25 * (gain > 0));
      elseif gain > 0.75
        radius = max(radius, 2 * distance);
      end
      small = settings.TolX * norm(scale .* x);
      if gain > 1e-4
        x = trial;
        value = newValue;
        J = newJ;
        % The old Jacobian tells how long the next step would be, which saves a new one at the end.
        following = norm((U' * value(:)) ./ singular);
        if isEquation && norm(value(:), Inf) <= settings.TolFun && following <= small
          flag = 1;
        elseif ~isEquation && ~damped && distance <= small
          flag = 2;
        elseif ~(isEquation && actual > 1e-10) && ~damped && max(actual, predicted) <= settings.TolFun
          flag = 3;
        end
      elseif distance <= max(small * 1e-3 ^ damped, eps * norm(scale .* x)) || abs(predicted) <= eps
        flag = 2;
      elseif evaluations >= settings.MaxFunEvals
        flag = 0;
      end
    end
  end
  fit = struct('x', reshape(x, settings.shape), 'value', value, 'J', J, 'flag', flag(1), 'iterations', iteration, ...
    'evaluations', evaluations, 'gradient', slope, 'free', free, 'optimality', norm(slope .* free, Inf));
end

function x = compat_least_squares_clip(x, bounds)
  if isreal(x)
    x = min(max(x, bounds(:, 1)), bounds(:, 2));
  end
end

function [step, damped] = compat_least_squares_step(singular, projected, radius)
  % Find the damping at which the step is about as long as radius, by Newton's method on the reciprocal of its length.
  damping = 0;
  step = -projected ./ singular;
  for turn = 1:30
    distance = norm(step);
    if distance <= 1.1 * radius
      break
    end
    damping = damping + (distance / radius - 1) * (distance / norm(step ./ sqrt(singular .^ 2 + damping))) ^ 2;
    step = -singular .* projected ./ (singular .^ 2 + damping);
  end
  damped = damping > 0;
end
