function tf = issorted(A, varargin)
  % Tell whether the elements of an array are in order.
  % tf = issorted(A), issorted(A, dim), and either with a direction,
  % then any of the pairs 'MissingPlacement' and 'ComparisonMethod'.
  % tf = issorted(A, 'rows')
  % The directions are 'ascend', 'descend' and 'monotonic'. With 'strict' before one, as in 'strictascend',
  % repeated and missing elements make the answer false.
  % Example:
  %   issorted([5 3 3 1], 'descend')
  if nargin == 2 && strcmpi(varargin{1}, 'rows')
    tf = issortedrows(A);
    return
  end
  dim = find([size(A), 2] ~= 1, 1);
  if ~isempty(varargin) && isnumeric(varargin{1})
    dim = varargin{1};
    varargin = varargin(2:end);
    validateattributes(dim, {'numeric'}, {'scalar', 'integer', 'positive'}, 'issorted', 'dim');
  end
  direction = 'ascend';
  if mod(numel(varargin), 2) == 1
    direction = validatestring(varargin{1}, {'ascend', 'descend', 'monotonic', 'strictascend', 'strictdescend', ...
                                             'strictmonotonic'}, 'issorted');
    varargin = varargin(2:end);
  end
  [placement, method] = compat_sort_options('issorted', varargin);
  strict = strncmp(direction, 'strict', 6);
  direction = direction(1 + 6 * strict:end);
  shape = size(A);
  count = size(A, dim);
  ordered = isempty(A);
  for down = [false, true]
    if isempty(A) || strcmp(direction, 'ascend') && down || strcmp(direction, 'descend') && ~down
      continue
    end
    [ranks, absent] = compat_sort_ranks(A, down, placement, method);
    ranks = reshape(permute(reshape(ranks, prod(shape(1:min(dim - 1, end))), count, []), [2, 1, 3]), count, []);
    ordered = ordered | (all(ranks(2:end, :) - ranks(1:end - 1, :) >= strict, 1) & ~(strict && any(absent)));
  end
  tf = all(ordered);
end
