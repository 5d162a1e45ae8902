function T = compat_table_select(T, rows, variables)
  % The rows and variables of a table at some places. rows may be ':'.
  [columns, names, rowNames] = compat_table_parts(T);
  columns = columns(variables);
  if ~ischar(rows)
    if any(rows > size(T, 1))
      error(sprintf('table: row %d was asked for, and there are %d.', max(rows), size(T, 1)));
    end
    for k = 1:numel(columns)
      columns{k} = compat_rows_of(columns{k}, rows);
    end
    if ~isempty(rowNames)
      rowNames = rowNames(rows);
    end
  end
  T = compat_table(columns, names(variables), rowNames, T);
end
