function columns = compat_cell_columns(cells)
  % Turn each column of a cell matrix into a table variable: one array if its cells are rows of one kind and size.
  columns = cell(1, size(cells, 2));
  for k = 1:numel(columns)
    column = cells(:, k);
    columns{k} = column;
    if ~isempty(column) && ~iscellstr(column)
      classes = cellfun(@class, column, 'UniformOutput', false);
      rows = cellfun(@numel, column) == size(column{1}, 2) & size(column{1}, 1) == 1;
      if all(rows) && (all(strcmp(classes, classes{1})) || all(cellfun(@isnumeric, column)))
        columns{k} = vertcat(column{:});
      end
    end
  end
end
