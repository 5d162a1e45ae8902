function varargout = max(A, varargin)
  % Find the largest elements of an array, or of each pair from two arrays.
  % [M, I] = max(A), max(A, [], dim), max(A, [], vecdim), max(A, [], 'all'), max(A, [], ..., 'linear')
  % C = max(A, B), where a dimension of size 1 expands to match the other array
  % max(..., 'omitnan' | 'includenan')
  % Example:
  %   max([1; 5], [2 3 4])
  %   [value, place] = max([1 9; 4 2], [], 'all')
  switch nargin
    case 1
      if nargout < 2
        varargout = {builtin('max', A)};
        return
      end
    case 2
      B = varargin{1};
      if isscalar(B) && ~isempty(A) || isequal(size(A), size(B))
        varargout = {builtin('max', A, B)};
        return
      end
  end
  if nargin == 1 || nargin == 3 && isnumeric(varargin{2}) && isscalar(varargin{2}) && isempty(varargin{1})
    if ~isempty(A)
      [extreme, index] = builtin('max', A, varargin{:});
      % Nelson's index is 0 where there is nothing but NaN.
      varargout = {extreme, index + (index == 0)};
      return
    end
  elseif nargin == 2 && isscalar(A) && ~isempty(B) && isnumeric(B) && ~issparse(B)
    varargout = {builtin('max', A, B)};
    return
  end
  compat_used('max');
  varargout = compat_extreme('max', A, varargin);
end
