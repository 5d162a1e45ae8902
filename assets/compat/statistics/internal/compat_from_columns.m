function A = compat_from_columns(Y, layout, whole)
  % Give the columns of Y the places that compat_to_columns took them from.
  % The rows run along the first of its dimensions or, if whole is given, over all of them as in the original.
  shape = layout.shape;
  order = layout.order;
  if nargin < 3
    shape(layout.dims) = 1;
    shape(layout.dims(1)) = size(Y, 1);
  end
  long = order(shape(order) ~= 1);
  if ~isempty(Y) && any(long(2:end) < long(1:end - 1))
    back = order;
    back(order) = 1:numel(order);
    Y = permute(reshape(Y, shape(order)), back);
  end
  A = reshape(Y, shape);
  if numel(shape) > 2 % Nelson keeps trailing dimensions of size 1, and would refuse A as a matrix
    A = reshape(A, size(A));
  end
end
