function TT = compat_retime(TT, times, method, gathers, regular)
  % Do the work of retime. The last bin is a whole step if the times are regular, and otherwise only its own time.
  T = timetable2table(TT);
  [columns, names] = compat_table_parts(T);
  values = compat_align({columns{1}, times});
  old = values{1};
  new = values{2};
  if gathers
    groups = compat_count_below(new, old, true);
    rows = reshape(find(old >= new(1) & (regular | old <= new(end))), [], 1);
    rows = rows(compat_stable_order(old(rows), 'ascend'));
  elseif numel(unique(old)) < numel(old) && ~strcmp(method, 'fillwithmissing') || any(isnan(old))
    error('retime: row times repeat or are missing. Remove those rows, or combine them with a method such as mean.');
  end
  for k = 2:numel(columns)
    if gathers
      columns{k} = compat_retime_gather(method, compat_rows_of(columns{k}, rows), groups(rows), numel(new), names{k});
    else
      columns{k} = compat_retime_sample(method, columns{k}, old, new, names{k});
    end
  end
  columns{1} = times;
  TT = compat_timetable(compat_table(columns, names, {}, T));
end
