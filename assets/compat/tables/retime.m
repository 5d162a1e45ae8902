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
  columns = compat_table_parts(timetable2table(TT));
  regular = ~compat_is_wrapped(times);
  TT = compat_retime(TT, compat_retime_times(columns{1}, times, options, gathers), method, gathers, regular);
end
