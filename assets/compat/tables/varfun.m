function B = varfun(operation, T, varargin)
  % Apply a function to each variable of a table.
  % B = varfun(f, T, Name, Value, ...) takes InputVariables, GroupingVariables, and OutputFormat, which is 'table',
  % 'uniform' or 'cell'. Rows with a missing grouping value are left out.
  %
  % Example:
  %   T = table({'a'; 'b'; 'a'}, [3; 4; 8], 'VariableNames', {'site', 'temp'});
  %   varfun(@mean, T, 'GroupingVariables', 'site')
  if ~isa(operation, 'function_handle') || ~istable(T)
    error('varfun: give a function handle and a table.');
  end
  defaults = struct('InputVariables', [], 'GroupingVariables', [], 'OutputFormat', 'table');
  options = compat_named_values('varfun', defaults, varargin);
  form = compat_one_of('varfun', 'OutputFormat', options.OutputFormat, {'table', 'uniform', 'cell'});
  grouping = compat_grouping('varfun', T, options.GroupingVariables, {[]}, {'IncludeMissingGroups', false});
  [columns, names] = compat_table_parts(T);
  data = setdiff(1:numel(names), grouping.variables);
  if ~compat_is_deletion(options.InputVariables)
    data = compat_table_variables(T, options.InputVariables);
  end
  label = regexprep(func2str(operation), '^@', '');
  if ~isvarname(label)
    label = 'Fun';
  end
  cells = cell(numel(grouping.sizes), numel(data));
  results = cell(size(data));
  labels = cell(size(data));
  for k = 1:numel(data)
    try
      cells(:, k) = compat_group_apply(operation, {compat_rows_of(columns{data(k)}, grouping.rows)}, ...
                                       grouping.groups, numel(grouping.sizes));
    catch failure
      error(['varfun: the function failed on ', names{data(k)}, '. InputVariables chooses the variables. ', ...
             failure.message]);
    end
    labels{k} = [label, '_', names{data(k)}];
    if ~strcmp(form, 'cell')
      results{k} = vertcat(cells{:, k});
    end
  end
  if strcmp(form, 'cell')
    B = cells;
  elseif strcmp(form, 'uniform') && any(cellfun(@numel, cells(:)) ~= 1)
    error('varfun: with the OutputFormat ''uniform'', the function must give scalars.');
  elseif strcmp(form, 'uniform')
    B = horzcat(results{:});
  elseif isempty(grouping.variables)
    B = compat_table(results, labels, {});
  else
    B = varfun_grouped(grouping, cells, results, labels);
  end
end

function B = varfun_grouped(grouping, cells, results, labels)
  % A group's keys stand beside each row that the function gave for it.
  heights = ones(size(grouping.sizes));
  for k = 1:size(cells, 1) * ~isempty(cells)
    heights(k) = size(cells{k, 1}, 1);
  end
  keys = compat_table([grouping.keys, {grouping.sizes}], [grouping.names, {'GroupCount'}], {});
  B = [keys(repelem((1:numel(heights))', heights), :), compat_table(results, labels, {})];
end
