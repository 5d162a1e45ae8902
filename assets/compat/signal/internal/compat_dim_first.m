function [columns, layout] = compat_dim_first(x, dim)
  % Lay x out as a matrix whose columns run along dim: the first that is not 1, if dim is empty.
  if isempty(dim)
    dim = find([size(x), 0] ~= 1, 1);
    dim = dim - 2 * isscalar(x);
  elseif ~isscalar(dim) || ~isnumeric(dim) || dim < 1 || dim ~= fix(dim)
    error('compat:dimension', 'The dimension must be a positive whole number.');
  end
  shape = [size(x), ones(1, dim - ndims(x))];
  layout = struct('order', [dim, 1:dim - 1, dim + 1:numel(shape)], 'others', shape([1:dim - 1, dim + 1:end]));
  columns = reshape(permute(x, layout.order), shape(dim), prod(layout.others));
end
