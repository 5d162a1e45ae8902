function C = table2cell(T)
  % Put each value of a table in a cell of its own.
  %
  % Example:
  %   table2cell(table(datetime(2024, 3, [1; 2]), {'a'; 'b'}))
  columns = compat_table_parts(T);
  C = cell(size(T));
  for k = 1:numel(columns) * (size(T, 1) > 0)
    column = columns{k};
    if iscell(column) && size(column, 2) == 1
      C(:, k) = column;
    elseif iscolumn(column) && (isnumeric(column) || islogical(column))
      C(:, k) = num2cell(column);
    else
      for row = 1:size(column, 1)
        C{row, k} = compat_rows_of(column, row);
      end
    end
  end
end
