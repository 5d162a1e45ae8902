function [X, layout] = compat_to_columns(A, dims)
  % Lay A out as a matrix in which each column is one slice along dims. compat_from_columns undoes it.
  shape = [size(A), ones(1, dims(end) - ndims(A))];
  others = true(1, numel(shape));
  others(dims) = false;
  order = [dims, find(others)];
  long = order(shape(order) ~= 1);
  if any(long(2:end) < long(1:end - 1))
    A = permute(A, order);
  end
  rows = 1;
  for dim = dims
    rows = rows * shape(dim);
  end
  columns = 1;
  for dim = order(numel(dims) + 1:end)
    columns = columns * shape(dim);
  end
  X = reshape(A, rows, columns);
  layout = struct('shape', shape, 'dims', dims, 'order', order);
end
