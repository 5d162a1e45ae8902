function [areas, layout] = compat_trapezoids(caller, args, reducing)
  % Return the trapezoids' areas for the arguments of trapz or cumtrapz, with one slice in each column.
  if isempty(args) || numel(args) > 3
    compat_stat_error(caller, 'the forms are (Y), (X, Y), (Y, dim) and (X, Y, dim).');
  end
  x = 1;
  if numel(args) == 3 || numel(args) == 2 && (~isscalar(args{2}) || isscalar(args{1}))
    x = compat_stat_numbers(caller, args{1}, 'float');
    args = args(2:end);
  end
  Y = compat_stat_numbers(caller, args{1}, 'float');
  shape = size(Y);
  dim = compat_stat_dim(caller, Y, args(2:end));
  if reducing && isscalar(args) && isequal(shape, [0, 0])
    dim = [1, 2];
  end
  [Y, layout] = compat_to_columns(Y, dim);
  rows = size(Y, 1);
  if isscalar(x)
    steps = x;
  elseif isvector(x) && numel(x) == rows
    x = x(:);
    steps = x(2:rows, :) - x(1:rows - 1, :);
  elseif isequal(size(x), shape)
    x = compat_to_columns(x, dim);
    steps = x(2:rows, :) - x(1:rows - 1, :);
  else
    compat_stat_error(caller, 'X must be a spacing, or have one point for each of the %d values of Y.', rows);
  end
  if rows < 2 || isempty(Y)
    areas = zeros(max(rows - 1, 0), size(Y, 2), class(Y));
  else
    areas = steps .* (Y(1:rows - 1, :) + Y(2:rows, :)) / 2;
  end
end
