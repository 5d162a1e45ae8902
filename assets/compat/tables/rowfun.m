function B = rowfun(operation, T, varargin)
  % Call a function on each row of a table, or on each group of rows, with an input for each variable.
  % B = rowfun(f, T, Name, Value, ...) takes InputVariables, GroupingVariables, OutputVariableNames, NumOutputs,
  % ExtractCellContents, and OutputFormat, which is 'table', 'uniform' or 'cell'.
  % Example:
  %   rowfun(@hypot, table([3; 5], [4; 12]), 'OutputVariableNames', 'length')
  options = compat_named_values('rowfun', struct('InputVariables', [], 'GroupingVariables', [], 'OutputFormat', ...
    'table', ...
    'OutputVariableNames', {{}}, 'NumOutputs', [], 'ExtractCellContents', false), varargin);
  form = compat_one_of('rowfun', 'OutputFormat', options.OutputFormat, {'table', 'uniform', 'cell'});
  [columns, names, rowNames] = compat_table_parts(T);
  grouping = compat_grouping('rowfun', T, options.GroupingVariables, {[]}, {'IncludeMissingGroups', false});
  grouped = ~isempty(grouping.variables);
  data = setdiff(1:numel(names), grouping.variables);
  if ~compat_is_deletion(options.InputVariables)
    data = compat_table_variables(T, options.InputVariables);
  end
  labels = compat_text_cell(options.OutputVariableNames);
  count = [options.NumOutputs, max(numel(labels), 1)];
  count = count(1);
  if ~grouped
    grouping.groups = grouping.rows;
  end
  cells = cell(max([0; grouping.groups]), count);
  outputs = cell(1, count);
  for group = 1:size(cells, 1)
    inputs = cell(size(data));
    for k = 1:numel(data)
      part = compat_rows_of(columns{data(k)}, grouping.rows(grouping.groups == group));
      if options.ExtractCellContents && iscell(part)
        part = vertcat(part{:});
      end
      inputs{k} = part;
    end
    [outputs{1:count}] = operation(inputs{:});
    cells(group, :) = outputs;
  end
  results = cell(1, count);
  for k = 1:count * ~strcmp(form, 'cell')
    if any(cellfun(@(value) size(value, 1), cells(:, k)) ~= 1)
      error('rowfun: the function must give one row for each call, unless OutputFormat is ''cell''.');
    end
    results{k} = vertcat(cells{:, k});
  end
  if isempty(labels)
    labels = compat_numbered_names('Var', (1:count) + grouped * (numel(grouping.variables) + 1));
  end
  if strcmp(form, 'cell')
    B = cells;
  elseif strcmp(form, 'uniform')
    B = horzcat(results{:});
  elseif grouped
    B = compat_table([grouping.keys, {grouping.sizes}, results], [grouping.names, {'GroupCount'}, labels(:)'], {});
  else
    B = compat_table(results, labels, rowNames);
  end
end
