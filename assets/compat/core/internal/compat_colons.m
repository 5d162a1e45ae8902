function index = compat_colons(A)
  % Return the subscripts that select all of A, one for each dimension.
  index = cell(1, ndims(A));
  for dim = 1:numel(index)
    index{dim} = 1:size(A, dim);
  end
end
