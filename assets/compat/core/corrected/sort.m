function varargout = sort(A, varargin)
  % Sort an array. Equal elements keep their order.
  % [B, order] = sort(A), with a dimension and then 'ascend' or 'descend' after A.
  % ... = sort(..., 'MissingPlacement', 'auto' | 'first' | 'last', 'ComparisonMethod', 'auto' | 'real' | 'abs')
  % Example:
  %   [B, order] = sort([1 -3 1 2], 'ComparisonMethod', 'abs')
  if nargin > 1 && isnumeric(A) && isreal(A) && ~isempty(A) ...
     && (nargin > 3 || nargin == 3 && ~isnumeric(varargin{1}) || nargout > 1 && isfloat(A) && any(isnan(A(:))))
    varargout = sort_with_options(A, varargin);
  elseif nargout < 2
    varargout = {builtin('sort', A, varargin{:})};
  else
    [B, order] = builtin('sort', A, varargin{:});
    if ~isempty(A)
      order = sort_ties(B, order, varargin);
    end
    varargout = {B, order};
  end
end

function order = sort_ties(B, order, args)
  % Put the indices of each run of equal elements in rising order, as Nelson's method is not stable.
  if ~isvector(B) || ~isempty(args) && isnumeric(args{1})
    dim = compat_stat_dim('sort', B, args);
    [X, layout] = compat_to_columns(B, dim);
    places = compat_to_columns(order, dim);
    order = compat_from_columns(sort_ties_in_columns(X, places), layout);
  else
    order = reshape(sort_ties_in_columns(reshape(B, [], 1), order(:)), size(order));
  end
end

function order = sort_ties_in_columns(X, order)
  count = size(X, 1);
  if count < 2
    return
  end
  [above, below] = deal(X(1:count - 1, :), X(2:count, :));
  if iscell(X)
    tied = strcmp(above, below);
  elseif isstring(X)
    tied = above == below | ismissing(above) & ismissing(below);
  elseif isfloat(X)
    tied = above == below | isnan(above) & isnan(below);
  else
    tied = above == below;
  end
  if any(tied(:))
    compat_used('sort');
    offsets = count * cumsum([zeros(1, size(X, 2)); double(~tied)], 1);
    order = builtin('sort', offsets + order, 1) - offsets;
  end
end

function outputs = sort_with_options(A, args)
  % For real numbers Nelson ignores the method, and with two outputs it loses the order if NaN has to come first.
  % So sort by one key after another, the weakest first.
  compat_used('sort');
  [dim, args] = compat_stat_dim('sort', A, args);
  direction = 'ascend';
  if rem(numel(args), 2) == 1
    direction = compat_stat_choice('sort', 'a direction', args{1}, {'ascend', 'descend'});
    args = args(2:end);
  end
  options = compat_stat_options('sort', args, struct('MissingPlacement', 'auto', 'ComparisonMethod', 'auto'));
  placement = compat_stat_choice('sort', 'a placement', options.MissingPlacement, {'auto', 'first', 'last'});
  method = compat_stat_choice('sort', 'a method', options.ComparisonMethod, {'auto', 'real', 'abs'});
  [X, layout] = compat_to_columns(A, dim);
  gaps = isnan(double(X));
  known = compat_where(X, gaps, zeros(size(X), class(X)));
  keys = {known};
  if strcmp(method, 'abs')
    keys = {double(known < 0), abs(known)};
  end
  % The last key goes in the same direction as the others, so it is turned round for the placement that is not usual.
  keys{end + 1} = double(gaps ~= any(strcmp([direction, placement], {'ascendfirst', 'descendlast'})));
  offsets = size(X, 1) * (0:size(X, 2) - 1);
  order = repmat((1:size(X, 1)).', 1, size(X, 2));
  for k = 1:numel(keys)
    [~, step] = sort(reshape(keys{k}(order + offsets), size(X)), 1, direction);
    order = reshape(order(step + offsets), size(X));
  end
  outputs = {compat_from_columns(reshape(X(order + offsets), size(X)), layout), compat_from_columns(order, layout)};
end
