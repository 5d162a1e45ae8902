function r = compat_precondition(run, r)
  % Solve with the preconditioners of an iterative solver, in turn.
  for k = 1:numel(run.preconditioners)
    solve = run.preconditioners{k};
    r = solve(r);
  end
end
