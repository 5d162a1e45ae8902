function sol = bvp4c(f, conditions, guess, varargin)
  % Solve a boundary value problem y' = f(x, y) with conditions(ya, yb) = 0.
  % sol = bvp4c(f, conditions, guess), bvp4c(f, conditions, guess, options); see bvpinit, bvpset and deval.
  % With unknown parameters p in the guess, the functions are f(x, y, p) and conditions(ya, yb, p).
  % Conditions at inner points are not supported.
  % Method: cubic collocation with control of the residual (Kierzenka and Shampine, 2001).
  % Example:
  %   sol = bvp4c(@(s, u) [u(2); -u(1)], @(a, b) [a(1); b(1) - 2], bvpinit(linspace(0, pi / 2, 5), [0, 1]));
  given = compat_defaults_for({[]}, varargin);
  options = given{1};
  extra = varargin(2:end);
  [problem, x, y] = compat_bvp_problem(f, conditions, guess, options, extra);
  retries = 0;
  while true
    [solved, at, converged] = compat_bvp_newton(problem, x, y);
    if converged
      y = solved;
      residual = compat_bvp_residual(problem, x, y, at.slopes);
      parts = 1 + ~(residual <= problem.relTol) + (residual > 100 * problem.relTol);
    else
      retries = retries + 1;
      parts = 2 * ones(1, numel(x) - 1);
    end
    if ~converged && (retries > 4 || sum(parts) >= problem.most)
      error('bvp4c:noSolution', ['bvp4c: unable to solve the collocation equations: their Jacobian is singular, ', ...
        'or Newton''s method does not converge. Check the conditions, or give a better guess.']);
    elseif all(parts == 1)
      break
    elseif sum(parts) >= problem.most
      warning('bvp4c:RelTolNotMet', sprintf(['bvp4c: unable to meet the tolerance with %d mesh points. ', ...
        'The largest residual is %g, and RelTol is %g.\n'], problem.most, max(residual), problem.relTol));
      break
    end
    finer = interp1([0, cumsum(parts)], x, 0:sum(parts));
    finer([1, end]) = x([1, end]);
    if converged
      y = deval(compat_ode_hermite('bvp4c', x, y, at.slopes), finer);
    else
      y = interp1(x.', y.', finer.').';
    end
    x = finer;
  end
  n = problem.n;
  sol = compat_ode_hermite('bvp4c', x, y(1:n, :), at.slopes(1:n, :));
  if size(y, 1) > n
    sol.parameters = y(n + 1:end, 1);
  end
  sol.stats = struct('nmeshpoints', numel(x), 'maxres', max(residual));
  if problem.stats
    fprintf('The solution has %d mesh points, and a largest residual of %g.\n', numel(x), max(residual));
  end
end
