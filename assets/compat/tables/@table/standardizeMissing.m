function T = standardizeMissing(T, indicators, varargin)
  % Replace the values of a table that equal some indicators with missing ones. DataVariables chooses variables.
  [variables, rest] = compat_data_variables(T, varargin);
  compat_named_values('standardizeMissing', struct('DataVariables', []), rest);
  [columns, names, rowNames] = compat_table_parts(T);
  for k = variables
    column = columns{k};
    marks = compat_column_missing(column, {indicators});
    if any(marks(:)) && compat_is_wrapped(column)
      column(marks) = missing();
    elseif any(marks(:))
      column = standardizeMissing(column, column(marks));
    end
    columns{k} = column;
  end
  T = compat_table(columns, names, rowNames, T);
end
