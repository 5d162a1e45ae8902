function T = convertvars(T, variables, type)
  % Convert variables of a table to a class, or with a function.
  %
  % Example:
  %   convertvars(table({'a'; 'b'}, 'VariableNames', {'site'}), 'site', 'categorical')
  [columns, names, rowNames] = compat_table_parts(T);
  for k = compat_table_variables(T, variables)
    if isa(type, 'function_handle')
      columns{k} = type(columns{k});
    else
      columns{k} = compat_convert_column(columns{k}, char(type));
    end
  end
  T = compat_table(columns, names, rowNames, T);
end
