function result = compat_table_reduce(caller, T, args)
  % Apply a reduction to each variable of a table, and return a table of one row.
  [columns, names] = compat_table_parts(T);
  if any(cellfun(@(arg) isequal(arg, 'all') || isequal(arg, 2), args))
    error([caller, ': a table is reduced only down its variables. For more, pass its array, as in T{:, :}.']);
  end
  for k = 1:numel(columns)
    if compat_is_text(columns{k}) || iscell(columns{k})
      error([caller, ': the variable ', names{k}, ' is not numeric. Choose others, as in T(:, vartype(''numeric'')).']);
    end
    columns{k} = feval(caller, columns{k}, args{:});
  end
  result = compat_table(columns, names, {}, T);
end
