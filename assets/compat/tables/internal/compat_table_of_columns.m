function T = compat_table_of_columns(caller, columns, stem, given)
  % Make a table for array2table or cell2table. Its variables are numbered after stem, unless the options name them.
  if isempty(stem)
    stem = 'Var';
  end
  defaults = struct('VariableNames', {compat_numbered_names(stem, 1:numel(columns))}, 'RowNames', {{}});
  options = compat_named_values(caller, defaults, given);
  names = compat_text_cell(options.VariableNames);
  if numel(names) ~= numel(columns)
    error([caller, sprintf(': there are %d columns and %d VariableNames.', numel(columns), numel(names))]);
  end
  T = compat_table(columns, names, compat_text_cell(options.RowNames));
end
