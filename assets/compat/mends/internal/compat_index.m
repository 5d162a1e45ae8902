function index = compat_index(x, index, varargin)
  % Return an index that selects the same elements of x, and gives them MATLAB's shape.
  % Any further inputs name the fields of x that lead to the array.
  if isscalar(index) || ~(isnumeric(index) || islogical(index))
    return
  end
  for k = 1:numel(varargin)
    if ~isstruct(x) || ~isscalar(x) || ~isfield(x, varargin{k})
      return
    end
    x = x.(varargin{k});
  end
  if isempty(x) || ~(isnumeric(x) || islogical(x) || ischar(x) || iscell(x) || isstring(x) || isstruct(x))
    return
  end
  % Nelson gives 1-by-0 for any empty index, but the right shape for a mask that selects nothing.
  if isequal(size(index), [0 0])
    index = false;
  elseif isscalar(x)
    return
  elseif iscolumn(index) && isrow(x)
    compat_used('vector_index');
    index = index.';
  elseif isempty(index) && (iscolumn(x) || iscolumn(index))
    compat_used('vector_index');
    index = [false; false];
  end
end
