function varargout = min(A, varargin)
  % Find the smallest elements of an array, or of each pair from two arrays.
  % [M, I] = min(A), min(A, [], dim), min(A, [], vecdim), min(A, [], 'all'), min(A, [], ..., 'linear')
  % C = min(A, B), where a dimension of size 1 expands to match the other array
  % min(..., 'omitnan' | 'includenan')
  % Example:
  %   min([1; 5], [2 3 4])
  %   [value, place] = min([1 9; 4 2], [], 'all')
  switch nargin
    case 1
      if nargout < 2
        varargout = {builtin('min', A)};
        return
      end
    case 2
      B = varargin{1};
      if isscalar(B) && ~isempty(A) || isequal(size(A), size(B))
        varargout = {builtin('min', A, B)};
        return
      end
  end
  if nargin == 1 || nargin == 3 && isnumeric(varargin{2}) && isscalar(varargin{2}) && isempty(varargin{1})
    if ~isempty(A)
      [extreme, index] = builtin('min', A, varargin{:});
      % Nelson's index is 0 where there is nothing but NaN.
      varargout = {extreme, index + (index == 0)};
      return
    end
  elseif nargin == 2 && isscalar(A) && ~isempty(B) && isnumeric(B) && ~issparse(B)
    varargout = {builtin('min', A, B)};
    return
  end
  compat_used('min');
  varargout = compat_extreme('min', A, varargin);
end
