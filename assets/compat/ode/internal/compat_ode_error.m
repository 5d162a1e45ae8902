function ratio = compat_ode_error(problem, estimate, y, next)
  % Measure an estimate of the local error against the tolerances: a step passes at 1 or less.
  if problem.normControl
    ratio = norm(estimate) / max([norm(y), norm(next), problem.threshold]);
  else
    ratio = norm(estimate ./ max(max(abs(y), abs(next)), problem.threshold), Inf);
  end
  if ~isempty(problem.nonnegative)
    below = min(next, 0) ./ problem.threshold;
    ratio = max(ratio, norm(below(problem.nonnegative), Inf));
  end
  ratio = ratio / problem.relTol;
  if ~all(isfinite(estimate + next))
    ratio = Inf;
  end
end
