function tf = all(A, dim)
  % Tell whether every element of an array is nonzero.
  % all(A), all(A, dim), all(A, vecdim), all(A, 'all')
  % Example:
  %   all([1 1; 0 1], 'all')
  if nargin == 1
    if ndims(A) == 2
      tf = builtin('all', A);
      return
    end
    args = {};
  elseif isnumeric(dim) && isscalar(dim) && ndims(A) == 2 && size(A, dim) > 1 && ~isempty(A)
    tf = builtin('all', A, dim);
    return
  else
    args = {dim};
  end
  compat_used('all');
  tf = compat_quantifier('all', A, args);
end
