function results = compat_ode_solve(name, outputs, args)
  % Run an ODE solver, and return its outputs in a cell.
  % A method is a function [state, piece, factor] = attempt(problem, state, h), which tries one step from state.t.
  % piece is the solution over the step as a polynomial (see compat_ode_value), or empty if the step is rejected.
  % factor scales h for the next attempt. Step limits, events and output are handled here, alike for all methods.
  problem = compat_ode_problem(name, args);
  [state, attempt, wanted] = compat_ode_start(problem);
  direction = problem.direction;
  last = problem.last;
  t = state.t;
  hasEvents = ~isempty(problem.Events);
  events = struct('t', [], 'y', [], 'index', [], 'value', []);
  monitor = problem.OutputFcn;
  selected = problem.options.OutputSel;
  if ~isempty(monitor)
    monitor([t, last], state.y(selected), 'init');
  end
  wantsStruct = outputs == 1;
  refine = round(problem.options.Refine);
  fractions = (1:refine) / refine;
  times = problem.tspan;
  hasTimes = numel(times) > 2;
  nextTime = 2;
  minStep = problem.options.MinStep;

  % Records are gathered in short batches, since Nelson may copy a whole cell to set one element.
  batch = cell(3, 64);
  batch(:, 1) = {[t; state.y]; []; []};
  filled = 1;
  batches = {};
  steps = 0;
  failures = 0;
  finished = false;
  while ~finished
    shortest = 16 * eps * abs(t) + minStep + realmin;
    h = direction * min(max(wanted, shortest), problem.maxStep);
    reachesEnd = abs(last - t) <= min(1.1 * abs(h), problem.maxStep * (1 + 1e-10)) + shortest - minStep;
    next = t + h;
    if reachesEnd
      next = last;
    end
    h = next - t;
    [state, piece, factor] = attempt(problem, state, h);
    if isempty(piece) || ~isfinite(next)
      failures = failures + (factor < 1);
      if factor < 1 && wanted <= shortest || ~isfinite(next)
        warning([name, ':IntegrationTolNotMet'], sprintf(['%s: failure at t = %e. Unable to meet the tolerances ', ...
          'with the smallest step allowed (%e). The solution is returned only up to that time.\n'], name, t, shortest));
        break
      end
      wanted = abs(h) * factor;
      continue
    end
    wanted = abs(h) * factor;
    steps = steps + 1;
    state.t = next;
    finished = reachesEnd;
    reached = 1;
    stopped = false;
    if hasEvents
      [events, reached, stopped] = compat_ode_events(problem, events, piece, t, h);
      if stopped
        finished = true;
        next = t + reached * h;
        state.y = compat_ode_value(piece, reached, problem.nonnegative);
      end
    end

    if hasTimes
      first = nextTime;
      while nextTime <= numel(times) && direction * (times(nextTime) - next) <= 0
        nextTime = nextTime + 1;
      end
      at = times(first:nextTime - 1);
      if stopped && times(nextTime - 1) ~= next
        at = [at, next];
      end
      points = [];
      if ~isempty(at)
        points = [at; compat_ode_value(piece, (at - t) / h, problem.nonnegative)];
      end
    elseif refine > 1
      points = [t + reached * h * fractions; compat_ode_value(piece, reached * fractions, problem.nonnegative)];
      points(:, refine) = [next; state.y];
    else
      points = [next; state.y];
    end
    if ~isempty(monitor) && ~isempty(points)
      halt = monitor(real(points(1, :)), points(1 + selected, :), []);
      finished = finished || isequal(halt, 1);
    end

    if filled == 64
      batches{end + 1} = batch;
      filled = 0;
    end
    if wantsStruct
      filled = filled + 1;
      batch(:, filled) = {[next; state.y]; piece; h};
    elseif ~isempty(points)
      filled = filled + 1;
      batch{1, filled} = points;
    end
    t = next;
  end
  if ~isempty(monitor)
    monitor([], [], 'done');
  end
  stats = struct('nsteps', steps, 'nfailed', failures, 'nfevals', state.evaluations);
  results = compat_ode_solve_results(problem, outputs, [batches{:}, batch(:, 1:filled)], events, stats);
end

function results = compat_ode_solve_results(problem, outputs, records, events, stats)
  if compat_is_on(problem.options.Stats)
    fprintf('%d successful steps\n%d failed attempts\n%d function evaluations\n', ...
      stats.nsteps, stats.nfailed, stats.nfevals);
  end
  points = [records{1, :}];
  t = real(points(1, :));
  y = points(2:end, :);
  results = {};
  if outputs > 1
    results = {t.', y.', events.t.', events.y.', events.index.'};
  elseif outputs == 1
    sol = struct('solver', problem.name, 'x', t, 'y', y);
    if ~isempty(problem.Events)
      sol.xe = events.t;
      sol.ye = events.y;
      sol.ie = events.index;
    end
    sol.stats = stats;
    sol.idata = struct('pieces', {records(2, 2:end)}, 'steps', [records{3, :}], 'nonnegative', problem.nonnegative);
    results = {sol};
  elseif isempty(problem.OutputFcn)
    plot(t.', y(problem.options.OutputSel, :).', '-o');
  end
end
