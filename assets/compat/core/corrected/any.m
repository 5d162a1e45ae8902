function tf = any(A, dim)
  % Tell whether some element of an array is nonzero.
  % any(A), any(A, dim), any(A, vecdim), any(A, 'all')
  % Example:
  %   any([0 0; 0 1], 'all')
  if nargin == 1
    if ndims(A) == 2
      tf = builtin('any', A);
      return
    end
    args = {};
  elseif isnumeric(dim) && isscalar(dim) && ndims(A) == 2 && size(A, dim) > 1 && ~isempty(A)
    tf = builtin('any', A, dim);
    return
  else
    args = {dim};
  end
  compat_used('any');
  tf = compat_quantifier('any', A, args);
end
