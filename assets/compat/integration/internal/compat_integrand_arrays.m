function y = compat_integrand_arrays(caller, fun, x, count)
  % Evaluate an integrand that takes one point and returns count values. The result has a row for each point.
  y = cell(1, numel(x));
  for k = 1:numel(x)
    value = fun(x(k));
    if numel(value) ~= count
      error([caller, ':size'], [caller, ': the function must return an array of the same size at every point.']);
    end
    y{k} = full(double(value(:)));
  end
  y = [y{:}].';
end
