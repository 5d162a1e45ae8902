function [fun, settings] = compat_optim_problem(solver, fun, rest, limit)
  % Return a solver's function and its settings. rest holds the options and any parameters after them.
  % limit is the default for MaxIter and MaxFunEvals.
  rest(end + 1:1) = {[]};
  given = rest{1};
  if ~isstruct(given) && ~isempty(given)
    error([solver, ':options'], [solver, ': the options must come from optimset or optimoptions, or be [].']);
  end
  settings = optimset(struct('MaxIter', limit, 'MaxFunEvals', limit), compat_optim_defaults(solver), given);
  aliases = compat_optim_aliases();
  for k = reshape(find(isfield(settings, aliases(:, 1))), 1, [])
    settings.(aliases{k, 2}) = settings.(aliases{k, 1});
  end
  if ~isfield(settings, 'OptimalityTolerance')
    settings.OptimalityTolerance = settings.TolFun;
  end
  numbers = {'TolX', 'TolFun', 'MaxIter', 'MaxFunEvals', 'OptimalityTolerance'};
  for k = 1:numel(numbers)
    value = settings.(numbers{k});
    if ~isnumeric(value) || numel(value) > 1 || ~all(value >= 0)
      error([solver, ':options'], [solver, ': ', numbers{k}, ' must be a number that is not negative.']);
    end
  end
  if ~isempty(settings.PlotFcns)
    compat_notice([solver, ' does not plot its progress, so PlotFcns was skipped.']);
  end
  settings.solver = solver;
  settings.Display = strrep(compat_full_name(solver, 'Display', settings.Display, ...
    {'off', 'none', 'notify', 'final', 'iter', 'notify-detailed', 'final-detailed', 'iter-detailed'}), '-detailed', '');
  settings.hasDerivative = compat_is_on(settings.GradObj) || compat_is_on(settings.Jacobian);
  settings.reports = strcmp(settings.Display, 'iter') || ~isempty(settings.OutputFcn);
  settings.extra = rest(2:end);
  if ~any(strcmp(solver, {'lsqnonneg', 'linprog', 'quadprog'}))
    fun = compat_callable(solver, fun, settings.extra);
  end
  if compat_is_on(settings.FunValCheck)
    unchecked = fun;
    fun = @(varargin) compat_optim_checked(solver, unchecked, varargin);
  end
end
