function T = renamevars(T, variables, newNames)
  % Rename variables of a table, which are given by name, number or mask.
  %
  % Example:
  %   renamevars(table([1; 2]), 'Var1', 'count')
  places = compat_table_variables(T, variables);
  newNames = compat_text_cell(newNames);
  if numel(newNames) ~= numel(places)
    error('renamevars: give one new name for each variable that is renamed.');
  end
  names = T.Properties.VariableNames;
  names(places) = newNames;
  T.Properties.VariableNames = names;
end
