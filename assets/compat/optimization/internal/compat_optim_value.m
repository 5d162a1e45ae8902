function [value, derivative] = compat_optim_value(fun, settings, x)
  % Evaluate the user's function at the column x, with its derivatives if it gives them.
  derivative = [];
  if settings.hasDerivative
    [value, derivative] = fun(reshape(x, settings.shape));
    derivative = full(double(derivative));
  else
    value = fun(reshape(x, settings.shape));
  end
  value = full(double(value));
end
