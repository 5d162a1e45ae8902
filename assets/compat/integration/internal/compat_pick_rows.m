function columns = compat_pick_rows(columns, index)
  % Take the same rows from each column in a cell.
  for k = 1:numel(columns)
    columns{k} = columns{k}(index, 1);
  end
end
