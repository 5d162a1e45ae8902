function name = compat_optim_solver(caller, solver)
  % Return the name of a solver that is given by name or by handle.
  if isa(solver, 'function_handle')
    solver = strrep(func2str(solver), '@', '');
  end
  name = compat_full_name(caller, 'solver', solver, ...
    {'fzero', 'fminbnd', 'fminsearch', 'fminunc', 'fsolve', 'lsqnonlin', 'lsqcurvefit', 'lsqnonneg', 'fmincon', ...
     'linprog', 'quadprog'});
end
