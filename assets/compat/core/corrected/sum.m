function total = sum(A, varargin)
  % Sum the elements of an array.
  % sum(A), sum(A, dim), sum(A, vecdim), sum(A, 'all')
  % sum(..., 'default' | 'double' | 'native'), sum(..., 'includenan' | 'omitnan')
  % Example:
  %   sum([1 NaN; 3 4], 'all', 'omitnan')
  if nargin == 1
    total = builtin('sum', A);
  elseif nargin == 2 && isnumeric(varargin{1}) && isscalar(varargin{1}) && size(A, varargin{1}) > 1
    total = builtin('sum', A, varargin{1});
  else
    compat_used('sum');
    total = compat_total('sum', 0, A, varargin);
  end
end
