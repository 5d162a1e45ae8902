function varargout = compat_table_parts(T)
  % The variables of a table and their names, as row cells, and its row names.
  inner = struct(T);
  names = reshape(inner.Properties.VariableNames, 1, []);
  rowNames = inner.Properties.RowNames;
  columns = cell(size(names));
  for k = 1:numel(names)
    columns{k} = inner.data.(names{k});
  end
  varargout = {columns, names, rowNames};
end
