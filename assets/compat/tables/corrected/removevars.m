function T = removevars(T, variables)
  % Delete variables of a table, which are given by name, number or mask.
  %
  % Example:
  %   removevars(table([1; 2], [3; 4]), 'Var1')
  T(:, compat_table_variables(T, variables)) = [];
end
