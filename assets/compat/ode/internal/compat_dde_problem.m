function [problem, past, stops] = compat_dde_problem(f, lags, history, tspan, options, extra)
  % Check the arguments of dde23. Return its settings, the solution so far, and the times at which a step must end.
  lags = reshape(lags, 1, []);
  if isempty(lags) || ~all(lags > 0) || numel(tspan) < 2 || ~(tspan(end) > tspan(1)) || ~all(isfinite(tspan))
    error('dde23:arguments', 'dde23: the lags must be positive, and tspan must rise between finite times.');
  end
  t = tspan(1);
  span = tspan(end) - t;
  options = ddeset(struct('RelTol', 1e-3, 'AbsTol', 1e-6, 'MaxStep', span / 10, 'InitialStep', span / 1000), options);
  problem = struct('f', compat_callable('dde23', f, extra), 'lags', lags, 'relTol', max(options.RelTol, 100 * eps), ...
    'normControl', compat_is_on(options.NormControl), 'nonnegative', [], 'maxStep', min([options.MaxStep, lags]), ...
    'firstStep', options.InitialStep, 'Events', [], 'stats', compat_is_on(options.Stats), ...
    'origins', [t, reshape(options.Jumps, 1, [])], 'earlierEvents', {cell(1, 3)});
  problem.threshold = max(options.AbsTol(:), realmin) / problem.relTol;
  problem.jumps = ~isempty(options.Jumps) || ~isempty(options.InitialY) || isstruct(history);
  if ~isempty(options.Events)
    problem.Events = compat_callable('dde23', options.Events, extra);
  end
  if isstruct(history)
    if history.x(end) ~= t
      error('dde23:history', 'dde23: tspan must start where the earlier solution ends.');
    end
    past = struct('x', history.x, 'y', history.y, 'yp', history.yp, 'history', history.history);
    problem.origins = [history.discont, problem.origins];
    if isfield(history, 'xe')
      problem.earlierEvents = {history.xe, history.ye, history.ie};
    end
    y = history.y(:, end);
  else
    y = history;
    if ~isnumeric(history)
      history = compat_callable('dde23', history, extra);
      y = history(t);
    end
    past = struct('x', zeros(1, 0), 'y', zeros(numel(y), 0), 'yp', zeros(numel(y), 0), 'history', history);
  end
  if ~isempty(options.InitialY)
    y = options.InitialY;
  end
  f = problem.f;
  slope = f(t, y(:), compat_dde_past(past, t - lags));
  if numel(slope) ~= numel(y)
    error('dde23:size', sprintf('dde23: the function returns %d values, but y has %d.', numel(slope), numel(y)));
  end
  past = compat_dde_append(past, t, y(:), slope(:));
  % Each lag passes a discontinuity on to a derivative one order higher. The method feels the first few.
  stops = problem.origins(:);
  for level = 1:3 + problem.jumps
    stops = unique(reshape(stops + [0, lags], [], 1));
  end
  near = 1e-11 * max(abs(tspan));
  stops = [t; reshape(stops(stops > t & stops < tspan(end) - near), [], 1); tspan(end)];
  stops = stops([false; diff(stops) > near]);
end
