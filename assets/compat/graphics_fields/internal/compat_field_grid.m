function [X, Y, problem] = compat_field_grid(x, y, Z)
  % x and y, each a vector or a matrix, as matrices like Z. problem says why they do not fit it, or is ''.
  [rows, columns] = size(Z);
  [X, Y, problem] = deal(double(x), double(y), '');
  if isvector(X) && numel(X) == columns
    X = repmat(reshape(X, 1, []), rows, 1);
  end
  if isvector(Y) && numel(Y) == rows
    Y = repmat(Y(:), 1, columns);
  end
  if ndims(Z) > 2
    problem = 'Z must be a matrix, with two dimensions.';
  elseif ~isequal(size(X), size(Z)) || ~isequal(size(Y), size(Z))
    problem = sprintf(['Data dimensions must agree. Z is %d-by-%d, so X and Y must be that size too, or vectors ', ...
      'of %d and %d values, but X is %d-by-%d and Y is %d-by-%d.'], rows, columns, columns, rows, ...
      size(x, 1), size(x, 2), size(y, 1), size(y, 2));
  end
end
