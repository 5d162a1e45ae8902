function results = compat_bounded_fit(fun, settings, start, lower, upper, outputs)
  % Do the work of lsqnonlin and lsqcurvefit, and return their outputs in a cell.
  solver = settings.solver;
  n = numel(start);
  if ~any(numel(lower) == [0, n]) || ~any(numel(upper) == [0, n])
    error([solver, ':bounds'], [solver, ': lb and ub must be empty, or have a value for each variable.']);
  end
  bounds = compat_defaults_for({-Inf(n, 1), Inf(n, 1)}, {lower(:), upper(:)});
  bounds = double([bounds{:}]);
  algorithm = 'levenberg-marquardt';
  if any(bounds(:, 1) > bounds(:, 2))
    output = compat_optim_finish(settings, -2, 'A lower bound exceeds its upper bound.', start, [], 0, 0, algorithm);
    results = {start, [], [], -2, output, [], []};
    return
  end
  fit = compat_least_squares(fun, settings, double(start), bounds, outputs > 4);
  reasons = {'the gradient is zero within the tolerance', 'the step is below TolX', 'the gain is below TolFun'};
  output = compat_optim_finish(settings, fit.flag, ['Local minimum found: ', reasons{max(fit.flag, 1)}, '.'], ...
    fit.x, fit.value, fit.iterations, fit.evaluations, algorithm);
  output.firstorderopt = fit.optimality;
  held = 2 * real(fit.gradient) .* ~fit.free;
  multipliers = struct('lower', max(held, 0), 'upper', max(-held, 0));
  results = {fit.x, norm(fit.value(:)) ^ 2, fit.value, fit.flag, output, multipliers, fit.J};
end
