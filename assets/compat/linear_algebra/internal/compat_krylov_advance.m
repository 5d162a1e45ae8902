function run = compat_krylov_advance(run, step)
  % Move an iterative solver's x by step, and set its flag if it must stop.
  % The residual is computed afresh, since a recurrence goes on falling after the true one has stopped.
  run.x = run.x + step;
  multiply = run.multiply;
  run.residual = run.b - multiply(run.x);
  if strcmp(run.name, 'gmres')
    run.residual = compat_precondition(run, run.residual);
  end
  distance = norm(run.residual);
  if isempty(run.best) || distance < run.norms(run.best.iteration + 1)
    run.best = struct('x', run.x, 'iteration', numel(run.norms));
  end
  run.norms = [run.norms; distance];
  % A step of exactly zero is a plateau, which minres and gmres may leave again.
  run.stalls = (run.stalls + 1) * (any(step ~= 0) && norm(step) <= eps * norm(run.x));
  if ~all(isfinite(run.residual))
    run.flag = 4 - 2 * ~isempty(run.preconditioners);
  elseif distance <= run.tolerance * run.scale
    run.flag = 0;
  elseif numel(run.norms) > run.limit
    run.flag = 1;
  elseif run.stalls >= 3
    run.flag = 3;
  end
end
