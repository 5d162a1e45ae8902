function result = compat_group_statistic(method, column, groups, count, name)
  % Compute a statistic of groupsummary, given by name, for groups 1 to count. Missing values are left out.
  if size(column, 2) ~= 1
    parts = cell(1, size(column, 2));
    for k = 1:numel(parts)
      parts{k} = compat_group_statistic(method, column(:, k), groups, count, name);
    end
    result = horzcat(parts{:});
    return
  end
  absent = compat_column_missing(column, {});
  if strcmp(method, 'nummissing')
    result = compat_group_sums(double(absent), groups, count);
    return
  end
  rows = reshape(find(~absent), [], 1);
  groups = reshape(groups(rows), [], 1);
  column = compat_rows_of(column, rows);
  if strcmp(method, 'numunique')
    pairs = compat_row_ranks([groups, compat_column_ranks(column)]);
    first = compat_first_places(pairs);
    result = compat_group_sums(ones(size(first)), groups(first), count);
    return
  end
  group_statistic_check(method, column, name);
  if compat_is_wrapped(column)
    values = compat_unwrap(column);
  else
    values = double(column);
  end
  origin = 0;
  if isa(column, 'datetime') && ~isempty(values)
    origin = min(values);
  end
  result = group_statistic_numbers(method, values - origin, groups, count);
  if isa(column, 'datetime') && any(strcmp(method, {'std', 'range'}))
    result = compat_duration(result / 1000, 'hh:mm:ss');
  elseif compat_is_wrapped(column) && ~strcmp(method, 'nnz')
    result = compat_rewrap(column, origin + result);
  elseif ~any(isnan(result)) && any(strcmp(method, {'min', 'max', 'mode'})) || isa(column, 'single')
    result = cast(result, class(column));
  end
end

function group_statistic_check(method, column, name)
  switch class(column)
    case 'datetime'
      suits = ~any(strcmp(method, {'sum', 'var', 'nnz'}));
    case 'duration'
      suits = ~strcmp(method, 'var');
    case 'categorical'
      suits = strcmp(method, 'mode') || (isordinal(column) && any(strcmp(method, {'min', 'max'})));
    otherwise
      suits = (isnumeric(column) && isreal(column)) || islogical(column);
  end
  if ~suits
    error(['groupsummary: ', method, ' does not apply to ', name, ', which is a ', class(column), ...
           '. Name the data variables after the method.']);
  end
end

function result = group_statistic_numbers(method, values, groups, count)
  sizes = compat_group_sums(ones(size(groups)), groups, count);
  switch method
    case 'sum'
      result = compat_group_sums(values, groups, count);
    case 'nnz'
      result = compat_group_sums(double(values ~= 0), groups, count);
    case 'mean'
      result = compat_group_sums(values, groups, count) ./ sizes;
    case {'var', 'std'}
      means = compat_group_sums(values, groups, count) ./ sizes;
      result = compat_group_sums((values - means(groups)) .^ 2, groups, count) ./ max(sizes - 1, 1);
      result(sizes == 0) = NaN;
      if strcmp(method, 'std')
        result = sqrt(result);
      end
    otherwise
      result = NaN(count, 1);
      if ~isempty(values)
        result(sizes > 0) = group_statistic_ordered(method, values, groups, sizes(sizes > 0));
      end
  end
end

function result = group_statistic_ordered(method, values, groups, sizes)
  [values, order] = sort(values);
  groups = groups(order);
  order = compat_stable_order(groups, 'ascend');
  groups = groups(order);
  values = values(order);
  last = cumsum(sizes);
  first = last - sizes + 1;
  switch method
    case 'min'
      result = values(first);
    case 'max'
      result = values(last);
    case 'range'
      result = values(last) - values(first);
    case 'median'
      result = values(floor((first + last) / 2)) / 2 + values(ceil((first + last) / 2)) / 2;
    otherwise
      % The mode is the first of the longest runs of equal values.
      ends = find([values(1:end - 1, 1) ~= values(2:end, 1) | groups(1:end - 1, 1) ~= groups(2:end, 1); true]);
      lengths = ends - [0; ends(1:end - 1, 1)];
      ends = ends(compat_stable_order(groups(ends) * (numel(values) + 1) - lengths, 'ascend'));
      result = values(ends(groups(ends) ~= [0; groups(ends(1:end - 1, 1))]));
  end
end
