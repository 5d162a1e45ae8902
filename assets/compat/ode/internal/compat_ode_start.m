function [state, attempt, h] = compat_ode_start(problem)
  % Return the first state of a solver, its function for one step, and the length of the first step.
  state = struct('t', problem.tspan(1), 'y', problem.y0, 'value', problem.f0, 'evaluations', 1, 'rejected', false);
  slope = problem.f0;
  if ~isequal(problem.mass, 1)
    [inverse, singular] = compat_ode_inverse(problem.mass);
    slope = inverse * slope;
    if singular
      [state, slope] = compat_ode_start_consistent(problem, state);
    end
  end
  switch problem.name
    case {'ode45', 'ode23'}
      attempt = @compat_ode_runge_kutta;
      state.method = compat_ode_tableau(problem.name);
      order = state.method.order;
    case 'ode113'
      attempt = @compat_ode_adams;
      order = 2;
      state.order = 1;
      state.differences = slope;
      state.ages = 0;
    case 'ode23s'
      attempt = @compat_ode_rosenbrock;
      order = 3;
    case {'ode23t', 'ode23tb'}
      attempt = @compat_ode_trapezoidal;
      order = 3;
      state.diagonal = 1 / 4;
      if strcmp(problem.name, 'ode23tb')
        state.diagonal = 1 - sqrt(1 / 2);
      end
      [state.J, evaluations] = compat_ode_jacobian(problem, state.t, state.y, state.value);
      state.evaluations = state.evaluations + evaluations;
      state.fresh = true;
      state.h = 0;
    case 'ode15s'
      attempt = @compat_ode_ndf;
      order = 2;
      state = compat_ode_start_ndf(problem, state, slope);
  end
  h = problem.options.InitialStep;
  if isempty(h)
    % The step over which the error would just pass, if each derivative grew at the relative rate of the first.
    rate = norm(slope ./ max(abs(state.y), problem.threshold), Inf);
    h = min([0.8 * problem.relTol ^ (1 / order) / rate, abs(problem.tspan(2) - state.t), problem.maxStep]);
    if isinf(h)
      h = 1;
    end
  end
end

function state = compat_ode_start_ndf(problem, state, slope)
  kappa = [-0.1850, -1 / 9, -0.0823, -0.0415, 0, 0] * ~compat_is_on(problem.options.BDF);
  state.harmonic = cumsum(1 ./ (1:6));
  state.leading = (1 - kappa) .* state.harmonic;
  state.errorConstant = kappa .* state.harmonic + 1 ./ (2:7);
  % Row j holds the powers of s in the weight of difference j, at the fraction s of the step just taken.
  state.basis = zeros(6, 6);
  state.basis(1, 1) = 1;
  for j = 1:5
    state.basis(j + 1, :) = ((j - 2) * state.basis(j, :) + [0, state.basis(j, 1:5)]) / j;
  end
  state.order = 1;
  state.h = 1;
  state.differences = [state.y, slope, zeros(numel(slope), 6)];
  state.steady = 0;
  [state.J, evaluations] = compat_ode_jacobian(problem, state.t, state.y, state.value);
  state.evaluations = state.evaluations + evaluations;
  state.fresh = true;
  state.inverse = [];
  state.rate = 1;
end

function [state, slope] = compat_ode_start_consistent(problem, state)
  % Solve the algebraic equations by Newton's method, moving y only where mass * y stays the same.
  f = problem.f;
  [U, S, V] = svd(problem.mass);
  algebraic = diag(S) <= numel(state.y) * eps * S(1, 1);
  constraints = U(:, algebraic)';
  for iteration = 1:30
    [J, evaluations] = compat_ode_jacobian(problem, state.t, state.y, state.value);
    [inverse, singular] = compat_ode_inverse(constraints * J * V(:, algebraic));
    if singular
      error('ode15s:index', 'ode15s: the differential-algebraic system appears to be of index greater than 1.');
    end
    change = -V(:, algebraic) * (inverse * (constraints * state.value));
    state.y = state.y + change;
    state.value = f(state.t, state.y);
    state.evaluations = state.evaluations + evaluations + 1;
    if compat_ode_error(problem, change, state.y, state.y) < 1e-2
      moving = U(:, ~algebraic)';
      inverse = compat_ode_inverse([moving * problem.mass; constraints * J]);
      slope = inverse * [moving; 0 * constraints] * state.value;
      return
    end
  end
  error('ode15s:start', 'ode15s: found no initial values that satisfy the algebraic equations. Give a better y0.');
end
