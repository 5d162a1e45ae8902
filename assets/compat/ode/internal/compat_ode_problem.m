function problem = compat_ode_problem(name, args)
  % Check the arguments of an ODE solver, and gather them with the options and their defaults.
  if numel(args) < 3
    error([name, ':arguments'], [name, ': give a function, a span of time and initial values.']);
  end
  args(end + 1:4) = {[]};
  if ~isempty(args{4}) && ~isstruct(args{4})
    error([name, ':options'], [name, ': the fourth argument must be options from odeset, or [].']);
  end
  extra = args(5:end);
  tspan = reshape(double(args{2}), 1, []);
  gaps = tspan(2:end) - tspan(1:end - 1);
  if isempty(gaps) || ~(all(gaps > 0) || all(gaps < 0)) || ~isfinite(tspan(1))
    error([name, ':tspan'], [name, ': tspan must hold two or more times that strictly rise or strictly fall.']);
  end
  y0 = reshape(full(double(args{3})), [], 1);
  n = numel(y0);
  options = odeset(struct('RelTol', 1e-3, 'AbsTol', 1e-6, 'MaxStep', abs(tspan(end) - tspan(1)) / 10, ...
    'MinStep', 0, 'MaxOrder', 5, 'Refine', 1 + 3 * strcmp(name, 'ode45'), 'OutputSel', 1:n), args{4});
  compat_ode_problem_check(name, options, n);

  problem = struct('name', name, 'tspan', tspan, 'y0', y0, 'last', tspan(end), 'direction', sign(gaps(1)), ...
    'options', options, 'relTol', max(options.RelTol, 100 * eps), 'nonnegative', options.NonNegative(:), ...
    'normControl', compat_is_on(options.NormControl), 'mass', 1, 'maxStep', options.MaxStep);
  if options.RelTol < problem.relTol
    warning([name, ':RelTol'], sprintf('%s: RelTol has been increased to %g.\n', name, problem.relTol));
  end
  problem.threshold = max(options.AbsTol(:), realmin) / problem.relTol;
  callbacks = {'Events', 'OutputFcn', 'Jacobian', 'Mass'};
  for k = 1:numel(callbacks)
    value = options.(callbacks{k});
    if isnumeric(value)
      problem.(callbacks{k}) = full(double(value));
    else
      problem.(callbacks{k}) = compat_callable(name, value, extra);
    end
  end
  problem.given = compat_callable(name, args{1}, extra);
  problem = compat_ode_problem_equation(problem, numel(extra));
end

function compat_ode_problem_check(name, options, n)
  positive = {'RelTol', 'MaxStep', 'InitialStep', 'Refine', 'MaxOrder'};
  for k = 1:numel(positive)
    value = options.(positive{k});
    if ~isempty(value) && ~(isnumeric(value) && isscalar(value) && value > 0)
      error([name, ':options'], [name, ': ', positive{k}, ' must be a positive number.']);
    end
  end
  if ~any(numel(options.AbsTol) == [1, n]) || ~all(options.AbsTol(:) >= 0)
    error([name, ':options'], [name, ': AbsTol must be one positive number, or one for each component.']);
  end
  if compat_is_on(options.NormControl) && ~isscalar(options.AbsTol)
    error([name, ':options'], [name, ': with NormControl, AbsTol must be one number.']);
  end
  if any(options.NonNegative < 1 | options.NonNegative > n)
    error([name, ':options'], [name, ': NonNegative must list components of the solution.']);
  end
  if strcmp(name, 'ode23s') && (~isempty(options.NonNegative) || ~isnumeric(options.Mass))
    error('ode23s:options', 'ode23s: NonNegative and a Mass that varies are not supported. Use ode15s.');
  end
end

function problem = compat_ode_problem_equation(problem, extras)
  % Set f, mass and f0, so that a method sees mass * y' = f(t, y) with a constant mass and a column f.
  name = problem.name;
  n = numel(problem.y0);
  given = problem.given;
  f0 = given(problem.tspan(1), problem.y0);
  if numel(f0) ~= n || n == 0
    error([name, ':size'], sprintf('%s: the function returns %d values, but y0 has %d.', name, numel(f0), n));
  end
  if ~all(isfinite([f0(:); problem.y0]))
    error([name, ':start'], [name, ': y0 or the derivative at the start is NaN or Inf.']);
  end
  if any(problem.y0(problem.nonnegative) < 0)
    error([name, ':start'], [name, ': y0 is negative in a NonNegative component.']);
  end
  mass = problem.Mass;
  if ~isnumeric(mass)
    if strcmpi(problem.options.MStateDependence, 'none') || nargin(compat_callable(name, problem.options.Mass, {})) == 1 + extras
      ofTime = mass;
      mass = @(time, unused) ofTime(time);
    end
    problem.Jacobian = [];
    first = full(mass(problem.tspan(1), problem.y0));
  else
    first = mass;
  end
  if ~isempty(first)
    if ~isequal(size(first), [n, n])
      error([name, ':mass'], sprintf('%s: Mass must be %d by %d.', name, n, n));
    end
    [inverse, singular] = compat_ode_inverse(first);
    if singular && ~(strcmp(name, 'ode15s') && isnumeric(mass))
      error([name, ':mass'], [name, ': Mass is singular. Only ode15s solves such a system, with a constant Mass.']);
    elseif singular && ~isempty(problem.nonnegative)
      error([name, ':mass'], [name, ': NonNegative is not supported with a singular Mass.']);
    elseif isnumeric(mass) && any(strcmp(name, {'ode15s', 'ode23s'})) && isempty(problem.nonnegative)
      problem.mass = mass;
      mass = [];
    elseif isnumeric(mass)
      problem.Jacobian = [];
      mass = inverse;
    end
  end
  problem.f = given;
  problem.f0 = f0;
  nonnegative = problem.nonnegative;
  if ~isempty(mass) || ~isempty(nonnegative) || size(f0, 1) ~= n || ~isa(f0, 'double') || issparse(f0)
    problem.f = @(time, state) compat_ode_slope(given, time, state, mass, nonnegative);
    problem.f0 = compat_ode_slope(given, problem.tspan(1), problem.y0, mass, nonnegative);
  end
end
