function output = compat_optim_finish(settings, flag, message, x, value, iterations, evaluations, algorithm)
  % Say how a solver ended, as Display asks, and return its output struct. The flags 0 and -1 have one meaning for all.
  if flag == 0
    message = 'Stopped before convergence, at the limit MaxFunEvals. Raise it, or start nearer the solution.';
    if iterations >= settings.MaxIter
      message = strrep(message, 'MaxFunEvals', 'MaxIter');
    end
  elseif flag == -1
    message = 'Stopped by the output function.';
  end
  if settings.reports
    compat_optim_report(settings, 'done', x, value, iterations, evaluations);
  end
  if any(strcmp(settings.Display, {'final', 'iter'})) || strcmp(settings.Display, 'notify') && flag <= 0
    fprintf('%s: %s\n', settings.solver, message);
  end
  output = struct('iterations', iterations, 'funcCount', evaluations, 'algorithm', algorithm, 'message', message);
end
