function varargout = fsolve(varargin)
  % Solve a system of nonlinear equations f(x) = 0.
  % x = fsolve(f, x0), fsolve(f, x0, options), fsolve(f, x0, options, p1, ...), fsolve(problem)
  % [x, fval, exitflag, output, jacobian] = fsolve(...). exitflag: 1, 2 or 3 solved; 0 at a limit; -1 stopped by the
  % output function; -2 stuck at a point that is not a root.
  % Method: Newton's within a trust region (Levenberg-Marquardt), whatever Algorithm says.
  % Example:
  %   x = fsolve(@(p) [p(1) ^ 2 + p(2) ^ 2 - 4; p(1) - p(2)], [1; 0]);
  args = compat_optim_arguments('fsolve', varargin, {'objective', 'x0', 'options'}, 2);
  n = numel(args{2});
  [fun, settings] = compat_optim_problem('fsolve', args{1}, args(3:end), 200 * (n + 1));
  fit = compat_least_squares(fun, settings, double(args{2}), [-Inf(n, 1), Inf(n, 1)], nargout > 3);
  x = fit.x;
  value = fit.value;
  flag = fit.flag;
  J = fit.J;
  message = 'Equation solved.';
  % An equation with huge terms cannot come nearer to zero than their rounding allows.
  if flag > 0 && any(abs(value(:)) > sqrt(max(settings.TolFun, eps)) + 100 * eps * abs(J) * abs(x(:)))
    flag = -2;
    message = sprintf('No solution found: the search is stuck where norm(f) is %g. Try another x0.', norm(value(:)));
  end
  output = compat_optim_finish(settings, flag, message, x, value, fit.iterations, fit.evaluations, ...
    'levenberg-marquardt');
  output.firstorderopt = fit.optimality;
  varargout = {x, value, flag, output, J};
end
