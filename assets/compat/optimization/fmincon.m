function varargout = fmincon(varargin)
  % Find a local minimum of a smooth function under constraints.
  % x = fmincon(f, x0, A, b, Aeq, beq, lb, ub, nonlcon, options) or fmincon(problem), with [] for what is absent:
  % A * x <= b, Aeq * x = beq, lb <= x <= ub, and c <= 0 and ceq = 0 for [c, ceq] = nonlcon(x).
  % [x, fval, exitflag, output, lambda, grad, hessian] = fmincon(...). exitflag: 1 optimal; 2 feasible, and no further
  % progress; 0 at a limit; -1 stopped by the output function; -2 no feasible point found; -3 unbounded.
  % Method: sequential quadratic programming with damped BFGS, whatever Algorithm says. x stays within its bounds.
  % Example:
  %   x = fmincon(@(p) (p(1) - 2) ^ 2 + (p(2) - 1) ^ 2, [0, 0], [1, 1], 2);
  args = compat_optim_arguments('fmincon', varargin, ...
    {'objective', 'x0', 'Aineq', 'bineq', 'Aeq', 'beq', 'lb', 'ub', 'nonlcon', 'options'}, 2);
  n = numel(args{2});
  [fun, settings] = compat_optim_problem('fmincon', args{1}, args(10:end), max(3000, 200 * n));
  set = compat_constraints('fmincon', n, args(3:8));
  if any(set.bounds(:, 1) > set.bounds(:, 2))
    error('fmincon:bounds', 'fmincon: a lower bound is above its upper bound.');
  end
  settings.shape = size(args{2});
  settings.start = reshape(double(args{2}), [], 1);
  settings.TolCon = [settings.TolCon, 1e-6];
  problem = struct('fun', fun, 'nonlcon', [], 'settings', settings, 'set', set);
  if ~isempty(args{9})
    problem.nonlcon = compat_callable('fmincon', args{9}, settings.extra);
  end
  point = fmincon_point(problem, settings.start);
  if ~point.usable
    error('fmincon:start', ...
      'fmincon: at the starting point the function must give one finite real number, and nonlcon finite values.');
  end
  [point, evaluations] = fmincon_derive(problem, point);
  evaluations = evaluations + 1;
  steepest = norm(point.slope, Inf);
  B = fmincon_first_hessian(point);
  weights = zeros(size(point.c));
  fresh = true;
  iteration = -1;
  while true
    iteration = iteration + 1;
    flag = compat_optim_halt(settings, reshape(point.x, settings.shape), point.value, iteration, evaluations);
    [direction, u, share] = fmincon_direction(B, point);
    optimality = norm(point.slope + point.J' * u, Inf);
    feasible = max(point.excess) <= settings.TolCon(1);
    if feasible && optimality <= settings.OptimalityTolerance * max(steepest, norm(point.slope, Inf)) && ...
        norm(direction ./ (1 + abs(point.x)), Inf) <= settings.TolX
      flag = 1;
    elseif feasible && point.value < settings.ObjectiveLimit
      flag = -3;
    end
    if ~isempty(flag)
      break
    end
    weights = max(1.5 * abs(u), (weights + abs(u)) / 2);
    weights = weights + 1e-8 * (max(weights) + norm(point.slope)) + realmin;
    [next, count] = fmincon_search(problem, point, direction, weights, share);
    evaluations = evaluations + count;
    if isempty(next) && fresh
      flag = 4 * feasible - 2;
      break
    end
    fresh = isempty(next);
    if fresh % the model may be at fault, so one more try starts without it
      B = fmincon_first_hessian(point);
      continue
    end
    [next, count] = fmincon_derive(problem, next);
    evaluations = evaluations + count;
    B = fmincon_update(B, next, next.x - point.x, next.slope - point.slope + (next.J - point.J)' * u);
    point = next;
  end
  messages = {'The problem appears to be unbounded: the function fell below ObjectiveLimit.', ...
    sprintf('No feasible point found: a constraint is still off by %g. Try another start.', max(point.excess)), ...
      '', '', ...
    'Local minimum found that satisfies the constraints.', ...
    sprintf('Local minimum possible: feasible, with no further progress at an optimality of %g.', optimality)};
  x = reshape(point.x, settings.shape);
  output = compat_optim_finish(settings, flag, messages{flag + 4}, x, point.value, iteration, evaluations, 'sqp');
  output.constrviolation = max(point.excess);
  output.firstorderopt = optimality;
  lambda = compat_multipliers(set, u(1:numel(set.d), 1));
  lambda.eqnonlin = u(point.kind == 5, 1);
  lambda.ineqnonlin = u(point.kind == 6, 1);
  varargout = {x, point.value, flag, output, lambda, point.slope, B};
end

function point = fmincon_point(problem, x)
  % The constraints c are the linear ones, those of nonlcon, and one that always holds and keeps c from being empty.
  set = problem.set;
  x = min(max(x, set.bounds(:, 1)), set.bounds(:, 2));
  [value, slope] = compat_optim_value(problem.fun, problem.settings, x);
  [values, equalities] = deal(zeros(0, 1), 0);
  if ~isempty(problem.nonlcon)
    [values, equalities] = compat_nonlinear_constraints(problem.nonlcon, reshape(x, problem.settings.shape));
  end
  c = [[set.C; zeros(1, numel(x))] * x - [set.d; 1]; values];
  kind = [set.kind; 0; 5 * ones(equalities, 1); 6 * ones(numel(values) - equalities, 1)];
  equal = kind == 1 | kind == 5;
  point = struct('x', x, 'value', value, 'slope', slope(:), 'c', c, 'kind', kind, 'equal', equal, ...
    'excess', max(real(c), 0) + max(-real(c), 0) .* equal, ...
    'usable', isscalar(value) && isreal([value; c]) && all(isfinite([value; c])));
end

function [point, evaluations] = fmincon_derive(problem, point)
  settings = problem.settings;
  evaluations = 0;
  if ~settings.hasDerivative
    [slope, evaluations] = compat_optim_differences(problem.fun, settings, point.x, point.value, problem.set.bounds);
    point.slope = slope';
  elseif numel(point.slope) ~= numel(point.x)
    error('fmincon:gradient', 'fmincon: the gradient must have a value for each variable.');
  end
  point.J = [problem.set.C; zeros(1, numel(point.x))];
  if any(point.kind > 4)
    settings.hasDerivative = false;
    nonlcon = problem.nonlcon;
    [J, ~] = compat_optim_differences(@(where) compat_nonlinear_constraints(nonlcon, where), settings, point.x, ...
      point.c(point.kind > 4), problem.set.bounds);
    point.J = [point.J; J];
  end
end

function B = fmincon_first_hessian(point)
  % With it, the first step is about as long as x.
  slope = norm(point.slope, Inf);
  B = eye(numel(point.x)) * (slope + (slope == 0)) / (1 + norm(point.x, Inf));
end

function [direction, u, share] = fmincon_direction(B, point)
  % Where the linear models of the constraints conflict, ask only for a share of the way to meeting them.
  for share = [1, 0.5, 0.1, 0.01, 1e-4, 0]
    goal = point.c .* (1 - (1 - share) * (point.excess > 0));
    [direction, u, flag, ~] = compat_convex_qp(B, point.slope, point.J, -goal, point.equal);
    if flag == 1
      return
    end
  end
end

function [next, evaluations] = fmincon_search(problem, point, direction, weights, share)
  % Shorten the step until the function plus the weighted violations falls. next is empty if it never does.
  merit = point.value + weights' * point.excess;
  descent = min(point.slope' * direction - share * weights' * point.excess, 0);
  reach = 1;
  for evaluations = 1:30
    next = fmincon_point(problem, point.x + reach * direction);
    rise = Inf;
    if next.usable
      rise = next.value + weights' * next.excess - merit;
    end
    if rise < 1e-4 * reach * descent
      return
    end
    reach = reach * min(max(-reach * descent / (2 * (rise - reach * descent)), 0.1), 0.5);
    if all(abs(reach * direction) <= 1e-10 * abs(point.x))
      break
    end
  end
  next = [];
end

function B = fmincon_update(B, point, step, change)
  mapped = B * step;
  modelled = step' * mapped;
  if step' * change < 0.2 * modelled % Powell's damping keeps B positive definite
    share = 0.8 * modelled / (modelled - step' * change);
    change = share * change + (1 - share) * mapped;
  end
  B = B + change * change' / (step' * change) - mapped * mapped' / modelled;
  B = (B + B') / 2;
  units = sqrt(abs(diag(B)));
  if ~all(isfinite(B(:))) || ~all(diag(B) > 0) || min(real(eig(B ./ (units * units')))) < 1e-12
    B = fmincon_first_hessian(point);
  end
end
