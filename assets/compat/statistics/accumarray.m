function B = accumarray(subs, values, shape, reduce, filler, makeSparse)
  % Build an array by adding up the values that share a subscript.
  % B = accumarray(subs, values) takes a column of indices, a matrix with a column for each dimension, or a cell
  % of index vectors. values has one element for each subscript, or one for all.
  % B = accumarray(subs, values, sz, fun, fillval, issparse) sets the size, the function that reduces a column of
  % values to a scalar or a 1-by-1 cell, the value of empty places, and sparse output. Any may be [].
  % Example:
  %   accumarray([1; 2; 1], [5; 6; 7], [], @max)
  if nargin < 2
    compat_stat_error('accumarray', 'give the subscripts and the values.');
  end
  if nargin < 3
    shape = [];
  end
  if nargin < 4 || isempty(reduce)
    reduce = @sum;
  elseif ~isa(reduce, 'function_handle')
    compat_stat_error('accumarray', 'the fourth argument must be a function handle or [].');
  end
  if nargin < 5
    filler = [];
  end
  [index, shape] = accumarray_index(subs, shape);
  values = reshape(compat_stat_numbers('accumarray', values), [], 1);
  if isscalar(values)
    values = repmat(values, numel(index), 1);
  elseif numel(values) ~= numel(index)
    compat_stat_error('accumarray', 'give one value, or one for each row of the subscripts; pass a vector as x(:).');
  end
  sparseResult = nargin > 5 && ~isempty(makeSparse) && makeSparse;
  name = strrep(func2str(reduce), '@', '');
  if strcmp(name, 'sum') && isa(values, 'double') && isreal(values) && isempty(filler) && ~sparseResult
    B = reshape(compat_tally(index, values, prod(shape)), shape);
    return
  end
  [places, results] = accumarray_reduce(index, values, reduce, name);
  if sparseResult
    if numel(shape) > 2 || iscell(results) || ~(isempty(filler) || isequal(filler, 0))
      compat_stat_error('accumarray', 'a sparse result must be a matrix of numbers, filled with 0.');
    end
    B = sparse(mod(places - 1, shape(1)) + 1, ceil(places / shape(1)), double(results), shape(1), shape(2));
    return
  end
  if iscell(results) && ~iscell(filler)
    filler = {filler};
  elseif isempty(filler)
    filler = feval(class(results), 0);
  end
  if ~isscalar(filler)
    compat_stat_error('accumarray', 'the fill value must be a scalar.');
  end
  B = repmat(filler, prod(shape), 1);
  B(places) = results;
  B = reshape(B, shape);
end

function [index, shape] = accumarray_index(subs, shape)
  if iscell(subs)
    for k = 1:numel(subs)
      subs{k} = double(reshape(subs{k}, [], 1));
    end
    subs = [subs{:}];
  end
  if ~(isnumeric(subs) && ndims(subs) == 2 && all(subs(:) >= 1 & subs(:) == fix(subs(:)) & isfinite(subs(:))))
    compat_stat_error('accumarray', 'the subscripts must be positive whole numbers.');
  end
  subs = double(subs);
  needed = zeros(1, max(size(subs, 2), 2 * isequal(size(subs), [0, 0])));
  if ~isempty(subs)
    needed = max(subs, [], 1);
  end
  shape = reshape(double(shape), 1, []);
  if isempty(shape)
    shape = [needed, ones(1, double(isscalar(needed)))];
  elseif isscalar(needed) && ~(numel(shape) == 2 && any(shape == 1) && prod(shape) >= needed) ...
      || ~isscalar(needed) && ~isempty(subs) && ~(numel(shape) == numel(needed) && all(shape >= needed))
    compat_stat_error('accumarray', 'the size must cover every subscript; for one column of them it is [n 1].');
  end
  index = zeros(0, 1);
  if ~isempty(subs)
    index = (subs - 1) * cumprod([1, shape(1:size(subs, 2) - 1)])' + 1;
  end
end

function [places, results] = accumarray_reduce(index, values, reduce, name)
  places = index;
  results = values;
  if isempty(index)
    return
  end
  order = compat_stable_order(index, 'ascend');
  index = index(order);
  values = values(order);
  last = find([index(2:end, 1) ~= index(1:end - 1, 1); true]);
  first = [1; last(1:end - 1, 1) + 1];
  places = index(first);
  if any(strcmp(name, {'numel', 'length'}))
    results = last - first + 1;
  elseif any(strcmp(name, {'sum', 'mean', 'prod', 'min', 'max'})) && isfloat(values) && isreal(values)
    results = compat_window_statistic(name, values, first, last, any(strcmp(name, {'min', 'max'})), 0);
  else
    results = cell(numel(first), 1);
    for k = 1:numel(first)
      result = reduce(values(first(k):last(k), 1));
      if ~isscalar(result)
        compat_stat_error('accumarray', 'the function must return a scalar. Wrap a larger result in { }.');
      end
      results{k} = result;
    end
    results = vertcat(results{:});
  end
end
