function TT = retime(TT, times, varargin)
  % Resample or aggregate a timetable at new times.
  % retime(TT, step, method), retime(TT, 'regular', method, 'TimeStep', dt), retime(TT, newTimes, method)
  % step: 'secondly', 'minutely', 'hourly', 'daily', 'weekly', 'monthly', 'quarterly' or 'yearly'
  % method: 'fillwithmissing' (default), 'previous', 'next', 'nearest', 'linear', 'spline', 'pchip' or 'makima';
  % or for the rows from each new time to the next, 'sum', 'mean', 'median', 'mode', 'min', 'max', 'count',
  % 'firstvalue', 'lastvalue' or a function. Missing values are left out, except for a function.
  % Example:
  %   TT = timetable(datetime(2024, 3, 1, [9; 15; 33], 0, 0), [3; 8; 4]);
  %   retime(TT, 'daily', 'mean')
  [method, options, gathers] = compat_retime_method('retime', varargin);
  T = timetable2table(TT);
  [columns, names] = compat_table_parts(T);
  times = compat_retime_times(columns{1}, times, options, gathers);
  values = compat_align({columns{1}, times});
  [old, new] = values{:};
  if gathers
    [~, groups] = histc(old, new);
    rows = reshape(find(groups > 0), [], 1);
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
