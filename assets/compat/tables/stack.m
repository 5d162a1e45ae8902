function S = stack(T, variables, varargin)
  % Gather several variables of a table into one, with a categorical variable that says which each value came from.
  % S = stack(T, variables, Name, Value, ...) takes NewDataVariableName, IndexVariableName and ConstantVariables.
  % Example:
  %   stack(table([1; 2], [3; 4], [5; 6], 'VariableNames', {'day', 'a', 'b'}), {'a', 'b'})
  [columns, names] = compat_table_parts(T);
  variables = compat_table_variables(T, variables);
  options = compat_named_values('stack', struct('NewDataVariableName', strjoin(names(variables), '_'), ...
    'IndexVariableName', '', 'ConstantVariables', setdiff(1:numel(names), variables)), varargin);
  if isempty(options.IndexVariableName)
    options.IndexVariableName = [char(options.NewDataVariableName), '_Indicator'];
  end
  rows = repelem((1:size(T, 1))', numel(variables), 1);
  kinds = repmat((1:numel(variables))', size(T, 1), 1);
  values = compat_rows_of(vertcat(columns{variables}), rows + size(T, 1) * (kinds - 1));
  [kept, headings] = compat_table_parts(compat_table_select(T, rows, compat_table_variables(T, ...
    options.ConstantVariables)));
  S = compat_table([kept, {categorical(kinds, 1:numel(variables), names(variables)), values}], ...
                   [headings, {char(options.IndexVariableName), char(options.NewDataVariableName)}], {}, T);
end
