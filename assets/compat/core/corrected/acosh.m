function y = acosh(x)
  % Find inverse hyperbolic cosines, whose real parts are never negative.
  % y = acosh(x)
  % Example:
  %   acosh([1 2 10])
  if ~isfloat(x)
    compat_stat_error('acosh', 'the input must be double or single.');
  elseif isreal(x) && ~any(x(:) < 1)
    % This form loses no digits near 1.
    y = log1p(x - 1 + sqrt(x - 1) .* sqrt(x + 1));
  else
    y = 2 * log(sqrt((x + 1) / 2) + sqrt((x - 1) / 2));
  end
end
