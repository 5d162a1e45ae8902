function counts = countcats(c, dim)
  % Count the elements of each category.
  % countcats(c) counts along a vector, or down the columns of a matrix. countcats(c, dim) takes 1 or 2.
  %
  % Example:
  %   countcats(categorical({'b', 'a', 'b'}))
  inner = compat_categorical_inner('countcats', c);
  codes = inner.values;
  if nargin < 2
    dim = 1 + (size(codes, 1) == 1 && ~isscalar(codes));
  end
  if ndims(codes) > 2 || ~any(dim == [1, 2])
    error('countcats: the array must be a vector or a matrix, and dim 1 or 2.');
  elseif dim == 2
    counts = countcats(c', 1)';
    return
  end
  counts = zeros(numel(inner.names), size(codes, 2));
  for column = 1:size(codes, 2)
    known = codes(~isnan(codes(:, column)), column);
    counts(:, column) = compat_group_sums(ones(size(known)), known, numel(inner.names));
  end
end
