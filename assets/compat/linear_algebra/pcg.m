function varargout = pcg(A, b, varargin)
  % Solve A * x = b for a symmetric positive definite A, by preconditioned conjugate gradients.
  % x = pcg(A, b, tol, maxit, M1, M2, x0); [x, flag, relres, iter, resvec] = pcg(...)
  % A and the preconditioners may be functions. tol is 1e-6 and maxit at most 20, unless given.
  % flag is 0 (converged), 1 (out of iterations), 2 (bad preconditioner), 3 (stagnated) or 4 (broke down).
  % Example:
  %   [x, flag] = pcg([4, 1; 1, 3], [1; 2]);
  run = compat_krylov_start('pcg', A, b, varargin);
  multiply = run.multiply;
  r = run.residual;
  p = 0 * r;
  previous = 1;
  while isempty(run.flag)
    z = compat_precondition(run, r);
    rho = real(r' * z);
    p = z + rho / previous * p;
    q = multiply(p);
    curvature = real(p' * q);
    if ~(curvature > 0 && rho > 0)
      run.flag = 4 - 2 * ~all(isfinite(z));
      break
    end
    r = r - rho / curvature * q;
    run = compat_krylov_advance(run, rho / curvature * p);
    previous = rho;
  end
  varargout = compat_krylov_finish(run, nargout);
end
