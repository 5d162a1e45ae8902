function [x, names] = compat_pie_values(caller, x)
  % The sizes of the slices of a pie as a row, and their names if they are the counts of categories.
  names = {};
  if isa(x, 'categorical')
    [x, names] = histcounts(x);
  elseif ~(isnumeric(x) || islogical(x)) || isempty(x) || ~all(isfinite(x(:)) & x(:) >= 0) || ~any(x(:))
    compat_chart_error(caller, 'the values must be finite, none of them negative, and not all zero.');
  end
  x = full(double(x(:)'));
end
