function varargout = groupsummary(T, groupVariables, varargin)
  % Compute statistics for each group of the rows of a table or an array.
  % G = groupsummary(T, groupVariables) counts the rows of each group.
  % G = groupsummary(T, groupVariables, methods) and groupsummary(T, groupVariables, methods, dataVariables)
  % G = groupsummary(T, groupVariables, bins, ...) bins the grouping variables first; see below.
  % [B, keys, sizes] = groupsummary(A, groupColumns, methods) does the same for the columns of an array.
  %
  % A method is 'sum', 'mean', 'median', 'mode', 'var', 'std', 'min', 'max', 'range', 'nummissing', 'nnz' or
  % 'numunique', which leave missing values out, or 'all', or a function. Give several in a cell.
  % bins is a list of edges, a number of bins, a duration, a unit from 'second' to 'year', a part of a date such as
  % 'hourofday', 'dayname' or 'monthname', or a cell with one of those or 'none' for each grouping variable.
  % The options are IncludeMissingGroups (true by default) and IncludeEmptyGroups (false).
  %
  % Example:
  %   T = table(datetime(2024, 3, 1, [9; 15; 33], 0, 0), [3; 8; 4], 'VariableNames', {'time', 'temp'});
  %   groupsummary(T, 'time', 'day', {'mean', 'max'}, 'temp')
  [inputs, options] = compat_group_inputs(varargin);
  bins = [];
  if ~isempty(inputs) && ~groupsummary_is_method(inputs{1})
    bins = inputs{1};
    inputs = inputs(2:end);
  end
  if numel(inputs) > 1 + istable(T)
    error('groupsummary: too many inputs. Give the grouping variables, then any bins, the methods and the data.');
  end
  methodList = {};
  if ~isempty(inputs)
    methodList = groupsummary_methods(inputs{1});
  end
  if istable(T)
    grouping = compat_grouping('groupsummary', T, groupVariables, bins, options);
    [columns, names] = compat_table_parts(T);
    data = setdiff(1:numel(names), grouping.variables);
    if numel(inputs) > 1
      data = compat_table_variables(T, inputs{2});
    end
    [results, labels] = groupsummary_results(columns(data), names(data), methodList, grouping);
    G = compat_table([grouping.keys, {grouping.sizes}, results], [grouping.names, {'GroupCount'}, labels], {});
  else
    grouping = compat_grouping('groupsummary', compat_key_table(groupVariables), ':', bins, options);
    if isempty(methodList) || size(T, 1) ~= size(compat_key_table(groupVariables), 1)
      error('groupsummary: an array needs a method, and grouping columns with as many rows as it has.');
    end
    results = groupsummary_results({T}, {'the array'}, methodList, grouping);
    G = horzcat(results{:});
  end
  keys = grouping.keys;
  if isscalar(keys)
    keys = keys{1};
  end
  sizes = grouping.sizes;
  varargout = {G, keys, sizes};
end

function names = groupsummary_names()
  names = {'mean', 'sum', 'min', 'max', 'range', 'median', 'mode', 'var', 'std', 'nummissing', 'nnz', 'numunique'};
end

function answer = groupsummary_is_method(value)
  if iscell(value) && ~isempty(value)
    value = value{1};
  elseif isstring(value) && ~isempty(value)
    value = char(value(1));
  end
  answer = isa(value, 'function_handle') || ...
           (compat_is_text(value) && any(strcmpi(value, [groupsummary_names(), {'all'}])));
end

function list = groupsummary_methods(given)
  if isstring(given)
    given = cellstr(given);
  elseif ~iscell(given)
    given = {given};
  end
  list = {};
  for k = 1:numel(given)
    if isa(given{k}, 'function_handle')
      list = [list, given(k)];
    elseif strcmpi(given{k}, 'all')
      list = [list, groupsummary_names()];
    else
      list = [list, {compat_one_of('groupsummary', 'a method', given{k}, groupsummary_names())}];
    end
  end
end

function [results, labels] = groupsummary_results(columns, names, methodList, grouping)
  results = {};
  labels = {};
  count = numel(grouping.sizes);
  for k = 1:numel(columns)
    column = compat_rows_of(columns{k}, grouping.rows);
    functions = 0;
    for place = 1:numel(methodList)
      method = methodList{place};
      if ischar(method)
        result = compat_group_statistic(method, column, grouping.groups, count, names{k});
      else
        parts = compat_group_apply(method, {column}, grouping.groups, count);
        result = vertcat(parts{:});
        if size(result, 1) ~= count
          error('groupsummary: a function must give one row for each group.');
        end
        functions = functions + 1;
        method = sprintf('fun%d', functions);
      end
      results = [results, {result}];
      labels = [labels, {[method, '_', names{k}]}];
    end
  end
end
