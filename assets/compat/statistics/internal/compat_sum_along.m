function total = compat_sum_along(X, dim)
  % Sum a matrix of numbers or logicals along dimension 1 or 2. Nelson's sum is wrong where that length is 0 or 1.
  if islogical(X)
    X = double(X);
  end
  if isempty(X)
    shape = size(X);
    shape(dim) = 1;
    total = zeros(shape, class(X));
  elseif size(X, dim) == 1
    total = X;
  else
    total = sum(X, dim);
  end
end
