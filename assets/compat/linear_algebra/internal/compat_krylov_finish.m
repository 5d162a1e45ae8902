function results = compat_krylov_finish(run, outputs)
  % Return the outputs of an iterative solver. It prints how it ended unless the caller takes the flag.
  iteration = run.best.iteration;
  relative = run.norms(iteration + 1) / max(run.scale, realmin);
  results = {run.best.x, run.flag, relative, iteration, run.norms};
  if outputs < 2 && run.flag == 0
    fprintf('%s converged at iteration %d, with a relative residual of %.2g.\n', run.name, iteration, relative);
  elseif outputs < 2
    causes = {'it reached the limit of iterations', 'the preconditioner is singular', 'it stagnated', ...
      'it broke down', 'the preconditioner is not positive definite'};
    fprintf('%s did not converge to %.2g, since %s. Its best iterate, number %d, has relative residual %.2g.\n', ...
      run.name, run.tolerance, causes{run.flag}, iteration, relative);
  end
end
