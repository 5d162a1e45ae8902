function U = unstack(T, data, indicator, varargin)
  % Spread a variable over several, one for each value of an indicator variable.
  % U = unstack(T, data, indicator), unstack(..., 'GroupingVariables', variables, 'AggregationFunction', f)
  % The other variables group the rows, in the order in which they come. Numbers that meet are summed, unless f is
  % given, and a place with no row is missing. NewDataVariableNames names the new variables.
  % Example:
  %   T = table([1; 1; 2], {'a'; 'b'; 'a'}, [3; 4; 8], 'VariableNames', {'day', 'site', 'temp'});
  %   unstack(T, 'temp', 'site')
  [columns, names] = compat_table_parts(T);
  data = compat_table_variables(T, data);
  indicator = compat_table_variables(T, indicator);
  options = compat_named_values('unstack', struct('GroupingVariables', setdiff(1:numel(names), [data, indicator]), ...
                                'AggregationFunction', [], 'NewDataVariableNames', {{}}), varargin);
  keys = compat_table_variables(T, options.GroupingVariables);
  [kinds, samples] = compat_group_rows(columns(indicator), size(T, 1), false);
  if ~isscalar(indicator) || any(isnan(kinds))
    error('unstack: give one indicator variable, with no missing value.');
  end
  groups = ones(size(kinds));
  first = 1;
  if ~isempty(keys)
    [groups, first] = compat_group_rows(columns(keys), size(T, 1), true);
  end
  [first, order] = sort(first);
  labels = compat_text_cell(string(compat_rows_of(columns{indicator}, samples)));
  result = compat_table_parts(compat_table_select(T, first, keys));
  headings = names(keys);
  cells = groups + numel(first) * (kinds - 1);
  [used, ~, places] = unique(cells);
  source = zeros(numel(first), numel(samples));
  source(used) = 1:numel(used);
  for variable = data
    values = columns{variable};
    if ~isempty(options.AggregationFunction)
      values = compat_group_apply(options.AggregationFunction, {values}, places(:), numel(used));
      values = vertcat(values{:});
    elseif numel(used) == numel(cells)
      values = compat_rows_of(values, compat_first_places(places(:)));
    elseif isnumeric(values)
      values = compat_group_sums(values, places(:), numel(used));
    else
      error(['unstack: several rows of ', names{variable}, ' meet in one place. Give an AggregationFunction.']);
    end
    for k = 1:numel(samples)
      result = [result, {compat_rows_or_missing(values, source(order, k))}];
      headings = [headings, {compat_identifier([repmat([names{variable}, '_'], 1, double(numel(data) > 1)), labels{k}])}];
    end
  end
  if ~isempty(options.NewDataVariableNames)
    headings = [names(keys), reshape(compat_text_cell(options.NewDataVariableNames), 1, [])];
  end
  if numel(headings) ~= numel(result)
    error(sprintf('unstack: NewDataVariableNames must hold %d names.', numel(result) - numel(keys)));
  end
  U = compat_table(result, headings, {});
end
