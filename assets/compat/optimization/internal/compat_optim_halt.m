function flag = compat_optim_halt(settings, x, value, iteration, evaluations)
  % Report an iteration. Return the exit flag -1 if an output function asks to stop, 0 at a limit, and otherwise [].
  flag = [];
  if iteration >= settings.MaxIter || evaluations >= settings.MaxFunEvals
    flag = 0;
  end
  if settings.reports
    stop = iteration == 0 && compat_optim_report(settings, 'init', x, value, iteration, evaluations);
    if stop || compat_optim_report(settings, 'iter', x, value, iteration, evaluations)
      flag = -1;
    end
  end
end
