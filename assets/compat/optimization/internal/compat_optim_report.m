function stop = compat_optim_report(settings, state, x, value, iteration, evaluations)
  % Show a solver's progress, and call its output functions. state is 'init', 'iter' or 'done'.
  values = struct('iteration', iteration, 'funccount', evaluations, 'fval', value, 'procedure', '');
  heading = 'f(x)';
  if any(strcmp(settings.solver, {'fsolve', 'lsqnonlin', 'lsqcurvefit'}))
    values.residual = value;
    value = norm(value(:)) ^ 2;
    values.resnorm = value;
    heading = '||f(x)||^2';
  end
  if strcmp(settings.Display, 'iter') && strcmp(state, 'init')
    fprintf('%10s %11s %16s\n', 'Iteration', 'Func-count', heading);
  elseif strcmp(settings.Display, 'iter') && strcmp(state, 'iter')
    fprintf('%10d %11d %16.8g\n', iteration, evaluations, value);
  end
  monitors = settings.OutputFcn;
  if ~iscell(monitors)
    monitors = repmat({monitors}, 1, double(~isempty(monitors)));
  end
  stop = false;
  for k = 1:numel(monitors)
    monitor = compat_callable(settings.solver, monitors{k}, settings.extra);
    if strcmp(state, 'done')
      monitor(x, values, state);
    else
      stop = isequal(monitor(x, values, state), 1) || stop;
    end
  end
end
