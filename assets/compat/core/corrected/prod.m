function product = prod(A, varargin)
  % Multiply the elements of an array.
  % prod(A), prod(A, dim), prod(A, vecdim), prod(A, 'all')
  % prod(..., 'default' | 'double' | 'native'), prod(..., 'includenan' | 'omitnan')
  % Example:
  %   prod([1 2; 3 4], 'all')
  if nargin == 1 && (isfloat(A) || islogical(A))
    product = builtin('prod', A);
  elseif nargin == 2 && isfloat(A) && isnumeric(varargin{1}) && isscalar(varargin{1}) && size(A, varargin{1}) > 1 ...
      && ~isempty(A)
    product = builtin('prod', A, varargin{1});
  else
    compat_used('prod');
    product = compat_total('prod', 1, A, varargin);
  end
end
