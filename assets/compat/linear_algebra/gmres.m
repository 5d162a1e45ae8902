function varargout = gmres(A, b, varargin)
  % Solve A * x = b by the generalized minimum residual method of Saad and Schultz (1986).
  % x = gmres(A, b, restart, tol, maxit, M1, M2, x0); [x, flag, relres, iter, resvec] = gmres(...): as for pcg.
  % With restart, maxit counts the restarts. iter is [outer, inner]. The residuals are those after preconditioning.
  % Example:
  %   [x, flag] = gmres([4, 1; 2, 3], [1; 2]);
  n = numel(b);
  args = compat_defaults_for({n, [], []}, varargin);
  restart = args{1};
  args = args(2:end);
  if restart >= n
    restart = n;
    limit = compat_defaults_for({10}, args(2));
    args{2} = min(n, limit{1});
  elseif isempty(args{2})
    args{2} = min(n, 10 * restart);
  else
    args{2} = args{2} * restart;
  end
  run = compat_krylov_start('gmres', A, b, args);
  while isempty(run.flag)
    basis = run.residual / run.norms(end);
    rotations = 1;
    inverse = [];
    first = run.norms(end);
    for k = 1:restart
      multiply = run.multiply;
      w = compat_precondition(run, multiply(basis(:, k)));
      % Orthogonalizing twice keeps the basis orthogonal to working accuracy.
      h = (w' * basis)';
      w = w - basis * h;
      again = (w' * basis)';
      w = w - basis * again;
      h = [rotations * (h + again); norm(w)];
      pivot = norm(h(k:k + 1));
      if ~(pivot > eps * norm(h))
        run.flag = 3 - ~all(isfinite(h));
        break
      end
      rotations(k + 1, k + 1) = 1;
      rotations(k:k + 1, :) = [h(k)', h(k + 1); -h(k + 1), h(k)] / pivot * rotations(k:k + 1, :);
      inverse = [inverse, -inverse * h(1:k - 1, 1) / pivot; zeros(1, k - 1), 1 / pivot];
      run = compat_krylov_advance(run, basis * inverse(:, k) * (first * rotations(k, 1)));
      if ~isempty(run.flag) || h(k + 1) == 0
        break
      end
      basis = [basis, w / h(k + 1)];
    end
  end
  varargout = compat_krylov_finish(run, nargout);
  outer = ceil(varargout{4} / restart);
  varargout{4} = [outer, varargout{4} - max(outer - 1, 0) * restart];
end
