function varargout = linprog(varargin)
  % Solve a linear program: minimise f' * x with A * x <= b, Aeq * x = beq and lb <= x <= ub.
  % x = linprog(f, A, b), linprog(f, A, b, Aeq, beq, lb, ub, options), linprog(problem). Give [] for what is absent.
  % [x, fval, exitflag, output, lambda] = linprog(...). exitflag: 1 solved; 0 at MaxIter; -2 infeasible; -3 unbounded.
  % Method: the simplex method on dense matrices, which suits up to several hundred constraints.
  % Example:
  %   x = linprog([-3, -5], [1, 0; 0, 2; 3, 2], [4; 12; 18], [], [], [0, 0]);
  args = compat_optim_arguments('linprog', varargin, {'f', 'Aineq', 'bineq', 'Aeq', 'beq', 'lb', 'ub', 'options'}, 1);
  f = reshape(full(double(args{1})), [], 1);
  if ~isreal(f) || ~all(isfinite(f))
    error('linprog:objective', 'linprog: f must be real and finite.');
  end
  set = compat_constraints('linprog', numel(f), args(2:7));
  [~, settings] = compat_optim_problem('linprog', [], args(end), 1000 + 50 * (numel(f) + numel(set.d)));
  [x, u, flag, turns] = compat_simplex(f, set, settings.MaxIter);
  varargout = compat_program_finish(settings, set, x, f' * x, u, flag, turns, 'simplex');
end
