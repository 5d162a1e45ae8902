function options = compat_optim_defaults(solver)
  % Return a solver's defaults, other than the limits that depend on the number of variables.
  switch solver
    case 'fzero'
      options = struct('Display', 'notify', 'TolX', eps);
    case 'fminbnd'
      options = struct('Display', 'notify', 'TolX', 1e-4, 'MaxIter', 500, 'MaxFunEvals', 500);
    case 'fminsearch'
      options = struct('Display', 'notify', 'TolX', 1e-4, 'TolFun', 1e-4);
    case 'lsqnonneg'
      options = struct('Display', 'notify');
    case {'linprog', 'quadprog'}
      options = struct('Display', 'final');
    otherwise
      options = struct('Display', 'final', 'TolX', 1e-6, 'TolFun', 1e-6, 'MaxIter', 400, 'ObjectiveLimit', -1e20);
  end
end
