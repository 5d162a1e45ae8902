function answer = compat_tables_equal(operation, tables)
  % Apply isequal or isequaln to tables: to their names, their row names and each variable.
  answer = all(cellfun(@istable, tables));
  if ~answer
    return
  end
  [columns, names, rowNames] = compat_table_parts(tables{1});
  for k = 2:numel(tables)
    [otherColumns, otherNames, otherRows] = compat_table_parts(tables{k});
    answer = answer && isequal(names(:), otherNames(:)) && isequal(rowNames(:), otherRows(:));
    for place = 1:numel(columns)
      answer = answer && operation(columns{place}, otherColumns{place});
    end
  end
end
