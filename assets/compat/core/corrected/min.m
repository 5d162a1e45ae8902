function varargout = min(A, varargin)
  % Find the smallest elements of an array, or of each pair from two arrays.
  % [M, I] = min(A), min(A, [], dim), min(A, [], vecdim), min(A, [], 'all'), min(A, [], ..., 'linear')
  % C = min(A, B), where a dimension of size 1 expands to match the other array
  % min(..., 'omitnan' | 'includenan')
  % Example:
  %   min([1; 5], [2 3 4])
  %   [value, place] = min([1 9; 4 2], [], 'all')
  % The commonest calls come first, since each call of a builtin here costs as much as the whole of Nelson's min.
  count = nargin;
  if count == 2
    B = varargin{1};
    if isscalar(B) && ~isempty(A) || isscalar(A) && ~isempty(B) && ~issparse(B) || isequal(size(A), size(B))
      varargout = {builtin('min', A, B)};
      return
    end
  elseif count == 1 && nargout < 2 && ndims(A) == 2
    varargout = {builtin('min', A)};
    return
  elseif ~isempty(A) && (count == 1 || count == 3 && isempty(varargin{1}) && isnumeric(varargin{2}) ...
                                       && isscalar(varargin{2}))
    [extreme, index] = builtin('min', A, varargin{:});
    if ndims(extreme) > 2
      % Nelson keeps trailing dimensions of size 1, and would refuse the result as a matrix.
      extreme = reshape(extreme, size(extreme));
      index = reshape(index, size(index));
    end
    varargout = {extreme, index + (index == 0)};
    return
  end
  compat_used('min');
  varargout = compat_extreme('min', A, varargin);
end
