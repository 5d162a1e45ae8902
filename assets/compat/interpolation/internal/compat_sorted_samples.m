function [x, y] = compat_sorted_samples(caller, x, y)
  % Check a column of sample points, and sort it along with the rows of y.
  if numel(x) < 2 || ~all(isfinite(x))
    error([caller, ':points'], [caller, ': there must be two or more sample points, all of them finite.']);
  end
  if ~all(x(2:end) > x(1:end - 1))
    [x, order] = sort(x);
    y = y(order, :);
    if any(x(2:end) == x(1:end - 1))
      error([caller, ':points'], [caller, ': the sample points must be unique.']);
    end
  end
end
