function value = compat_optim_scalar(solver, fun, x)
  % Evaluate a function to be minimised. NaN and complex values count as Inf, so that a search moves away from them.
  value = fun(x);
  if numel(value) ~= 1 || ~(isnumeric(value) || islogical(value))
    error([solver, ':value'], [solver, ': the function must return one number.']);
  end
  value = double(value);
  if isnan(value) || imag(value) ~= 0
    value = Inf;
  end
end
