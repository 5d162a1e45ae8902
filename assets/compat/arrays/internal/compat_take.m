function B = compat_take(A, dim, places)
  % Index an array along one dimension, and keep the whole of the others.
  if isempty(places) || isempty(A)
    % Nelson's own indexing would lose the class of an empty cell.
    shape = [size(A), ones(1, dim - ndims(A))];
    shape(dim) = numel(places);
    if iscell(A)
      B = cell(shape);
    else
      B = reshape(A([]), shape);
    end
  elseif dim == 1 && ndims(A) == 2
    B = A(places, :);
  elseif dim == 2 && ndims(A) == 2
    B = A(:, places);
  else
    shape = [size(A), ones(1, dim - ndims(A))];
    index = reshape(1:numel(A), prod(shape(1:dim - 1)) * shape(dim), prod(shape(dim + 1:end)));
    slice = reshape(1:size(index, 1), prod(shape(1:dim - 1)), shape(dim));
    index = index(reshape(slice(:, places), [], 1), :);
    shape(dim) = numel(places);
    B = reshape(A(index(:)), shape);
  end
end
