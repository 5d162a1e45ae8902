function y = compat_integrand(caller, fun, points)
  % Evaluate a vectorised integrand at columns of coordinates, which it receives as rows. The result is a column.
  for k = 1:numel(points)
    points{k} = points{k}.';
  end
  y = fun(points{:});
  if ~isequal(size(y), size(points{1}))
    error([caller, ':size'], [caller, ': the function must return an array of the size of its input. ', ...
      'Use .*, ./ and .^, or integral(..., ''ArrayValued'', true).']);
  end
  y = double(y(:));
end
