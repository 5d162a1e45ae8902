function disp(T)
  % Print a table. Of a long one, only the first and the last rows are shown.
  count = size(T, 1);
  shortened = count > 200;
  if shortened
    T = T([1:10, count - 4:count], :);
  end
  [columns, names, rowNames] = compat_table_parts(T);
  if isempty(names)
    return
  end
  texts = cell(size(T) + [2, 0]);
  for k = 1:numel(names)
    shown = compat_column_text(columns{k});
    texts(:, k) = [names(k); {repmat('_', 1, max(cellfun('length', [names(k); shown])))}; shown];
  end
  if ~isempty(rowNames)
    texts = [[{''; ''}; rowNames], texts];
  end
  if shortened
    texts = [texts(1:12, :); repmat({':'}, 1, size(texts, 2)); texts(13:end, :)];
  end
  compat_print_columns(texts, 4);
  if shortened
    fprintf('\n    15 of %d rows are shown. Index the table to see others.\n', count);
  end
end
