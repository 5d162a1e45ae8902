function out = subsref(T, steps)
  % Read T.name, T.Properties, the table T(rows, variables) or the array T{rows, variables}.
  subs = steps(1).subs;
  if strcmp(steps(1).type, '.')
    inner = struct(T);
    if isfield(inner.data, subs)
      out = inner.data.(subs);
    elseif strcmp(subs, 'Properties')
      out = inner.Properties;
    elseif strcmp(subs, 'Row')
      out = inner.Properties.RowNames;
    elseif strcmp(subs, 'Variables')
      out = T{:, :};
    else
      % Nelson asks for a variable by its name alone, so this raises the error that lists them.
      out = compat_table_variables(T, {subs});
    end
  elseif numel(subs) ~= 2
    error('table: give two subscripts, as in T(rows, :).');
  else
    out = compat_table_select(T, compat_table_row_places(T, subs{1}), compat_table_variables(T, subs{2}));
    if strcmp(steps(1).type, '{}')
      columns = compat_table_parts(out);
      subsref_check_cells(columns);
      out = horzcat(columns{:});
    end
  end
  if numel(steps) > 1
    out = compat_index_on(out, steps(2:end));
  end
end

function subsref_check_cells(columns)
  cells = cellfun(@iscell, columns);
  if any(cells) && ~all(cells | cellfun(@isstring, columns))
    error('table: cells and other variables do not make one array. Choose variables of one kind, or use table2cell.');
  end
end
