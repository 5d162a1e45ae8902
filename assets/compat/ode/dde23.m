function sol = dde23(f, lags, history, tspan, varargin)
  % Solve delay differential equations y'(t) = f(t, y, Z), where Z(:, j) is y(t - lags(j)).
  % sol = dde23(f, lags, history, tspan), dde23(f, lags, history, tspan, options); see ddeset and deval.
  % history is a vector, a function of t, or an earlier solution to go on from.
  % Method: the Bogacki-Shampine 3(2) pair, with steps that end at discontinuities and stay within the shortest lag.
  % Example:
  %   sol = dde23(@(s, u, late) -late, 1, 1, [0, 5]);
  given = compat_defaults_for({[]}, varargin);
  options = given{1};
  extra = varargin(2:end);
  [problem, past, stops] = compat_dde_problem(f, lags, history, tspan, options, extra);
  f = problem.f;
  lags = problem.lags;
  t = past.x(end);
  y = past.y(:, end);
  slope = past.yp(:, end);
  wanted = problem.firstStep;
  events = struct('t', [], 'y', [], 'index', [], 'value', []);
  watch = problem.Events;
  counts = [0, 0];
  stopped = false;
  while ~isempty(stops) && ~stopped
    h = min(wanted, problem.maxStep);
    atStop = stops(1) - t <= h * (1 + 1e-9);
    if atStop
      h = stops(1) - t;
    elseif stops(1) - t < 2 * h
      h = (stops(1) - t) / 2;
    end
    % The values at a stop are the limits from the left.
    inset = 64 * eps * max(abs(t + h), max(lags)) * atStop;
    second = reshape(f(t + h / 2, y + h / 2 * slope, compat_dde_past(past, t + h / 2 - lags)), [], 1);
    third = reshape(f(t + 0.75 * h, y + 0.75 * h * second, compat_dde_past(past, t + 0.75 * h - lags)), [], 1);
    next = y + h / 9 * (2 * slope + 3 * second + 4 * third);
    last = reshape(f(t + h - inset, next, compat_dde_past(past, t + h - inset - lags)), [], 1);
    ratio = compat_ode_error(problem, h / 72 * (6 * second + 8 * third - 5 * slope - 9 * last), y, next);
    wanted = h * min(max(0.8 * ratio ^ (-1 / 3), 0.1), 5);
    counts = counts + [ratio <= 1, ratio > 1];
    if ratio > 1 && h <= 16 * eps * abs(t) + realmin
      warning('dde23:IntegrationTolNotMet', sprintf(['dde23: failure at t = %e. Unable to meet the tolerances ', ...
        'with the smallest step allowed. The solution is returned only up to that time.\n'], t));
      break
    elseif ratio > 1
      continue
    end
    if ~isempty(watch)
      piece = [y, next, h * slope, h * last] * [1, 0, -3, 2; 0, 0, 3, -2; 0, 1, -2, 1; 0, 0, -1, 1];
      problem.Events = @(time, state) watch(time, state, compat_dde_past(past, time - lags));
      [events, reached, stopped] = compat_ode_events(problem, events, piece, t, h);
      if stopped
        next = compat_ode_value(piece, reached, []);
        last = piece(:, 2:4) * [1; 2 * reached; 3 * reached ^ 2] / h;
        h = reached * h;
        atStop = false;
      end
    end
    t = t + h;
    y = next;
    slope = last;
    if atStop
      t = stops(1);
      stops = stops(2:end);
    end
    past = compat_dde_append(past, t, y, slope);
    if atStop && ~isempty(stops) && problem.jumps
      slope = reshape(f(t + inset, y, compat_dde_past(past, t + inset - lags)), [], 1);
      past = compat_dde_append(past, t, y, slope);
    end
  end
  sol = compat_ode_hermite('dde23', past.x, past.y, past.yp);
  sol.history = past.history;
  sol.discont = problem.origins;
  if ~isempty(watch)
    earlier = problem.earlierEvents;
    sol.xe = [earlier{1}, events.t];
    sol.ye = [earlier{2}, events.y];
    sol.ie = [earlier{3}, events.index];
  end
  sol.stats = struct('nsteps', counts(1), 'nfailed', counts(2), 'nfevals', 3 * sum(counts) + 1);
  if problem.stats
    fprintf('%d successful steps\n%d failed attempts\n', counts);
  end
end
