function varargout = lsqcurvefit(varargin)
  % Fit the parameters x of a model f(x, xdata) to ydata, by least squares.
  % x = lsqcurvefit(f, x0, xdata, ydata), lsqcurvefit(f, x0, xdata, ydata, lb, ub, options), lsqcurvefit(problem)
  % [x, resnorm, residual, exitflag, output, lambda, jacobian] = lsqcurvefit(...): as for lsqnonlin.
  % Example:
  %   x = lsqcurvefit(@(p, s) p(1) * exp(p(2) * s), [1, -1], 0:4, [2, 1.2, 0.75, 0.44, 0.27]);
  args = compat_optim_arguments('lsqcurvefit', varargin, ...
    {'objective', 'x0', 'xdata', 'ydata', 'lb', 'ub', 'options'}, 4);
  [model, settings] = compat_optim_problem('lsqcurvefit', args{1}, args(7:end), 200 * (numel(args{2}) + 1));
  xdata = args{3};
  ydata = double(args{4});
  fun = @(parameters) compat_fit_residual(model, parameters, xdata, ydata);
  varargout = compat_bounded_fit(fun, settings, args{2}, args{5}, args{6}, nargout);
end
