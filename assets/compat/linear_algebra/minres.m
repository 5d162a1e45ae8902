function varargout = minres(A, b, varargin)
  % Solve A * x = b for a symmetric A, by the minimum residual method of Paige and Saunders (1975).
  % x = minres(A, b, tol, maxit, M1, M2, x0); [x, flag, relres, iter, resvec] = minres(...): as for pcg.
  % flag is 5 if the preconditioner is not positive definite.
  % Example:
  %   [x, flag] = minres([1, 2; 2, -3], [1; 2]);
  run = compat_krylov_start('minres', A, b, varargin);
  multiply = run.multiply;
  r = run.residual;
  z = compat_precondition(run, r);
  square = real(r' * z);
  remaining = sqrt(abs(square));
  before = 0 * r;
  directions = [before, before];
  % The Lanczos matrix is made triangular by rotations, of which the last two are kept.
  c = [1, 1];
  s = [0, 0];
  while isempty(run.flag)
    if ~(square > 0)
      run.flag = 3 + 2 * (square < 0) - ~isfinite(square);
      break
    end
    above = sqrt(square);
    v = z / above;
    current = r / above;
    r = multiply(v) - above * before;
    diagonal = real(v' * r);
    r = r - diagonal * current;
    before = current;
    z = compat_precondition(run, r);
    square = real(r' * z);
    column = [s(1) * above; c(2) * c(1) * above + s(2) * diagonal];
    rotated = [c(2) * diagonal - s(2) * c(1) * above, sqrt(abs(square))];
    pivot = norm(rotated);
    if pivot == 0
      run.flag = 4;
      break
    end
    c = [c(2), rotated(1) / pivot];
    s = [s(2), rotated(2) / pivot];
    directions = [directions(:, 2), (v - directions * column) / pivot];
    run = compat_krylov_advance(run, c(2) * remaining * directions(:, 2));
    remaining = -s(2) * remaining;
  end
  varargout = compat_krylov_finish(run, nargout);
end
