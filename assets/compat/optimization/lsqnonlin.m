function varargout = lsqnonlin(varargin)
  % Minimise the sum of the squares of a function's values.
  % x = lsqnonlin(f, x0), lsqnonlin(f, x0, lb, ub), lsqnonlin(f, x0, lb, ub, options, p1, ...), lsqnonlin(problem)
  % [x, resnorm, residual, exitflag, output, lambda, jacobian] = lsqnonlin(...). exitflag: 1, 2 or 3 converged;
  % 0 at a limit; -1 stopped by the output function; -2 lb > ub. The Jacobian is full. Only bounds constrain x.
  % Method: Levenberg-Marquardt with a trust region, whatever Algorithm says.
  % Example:
  %   x = lsqnonlin(@(p) [10 * (p(2) - p(1) ^ 2); 1 - p(1)], [-1.2, 1]);
  args = compat_optim_arguments('lsqnonlin', varargin, {'objective', 'x0', 'lb', 'ub', 'options'}, 2);
  [fun, settings] = compat_optim_problem('lsqnonlin', args{1}, args(5:end), 200 * (numel(args{2}) + 1));
  varargout = compat_bounded_fit(fun, settings, args{2}, args{3}, args{4}, nargout);
end
