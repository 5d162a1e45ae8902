function T = timetable2table(TT, varargin)
  % Turn a timetable into a table whose first variable holds the row times.
  % T = timetable2table(TT), timetable2table(TT, 'ConvertRowTimes', false), which leaves them out
  % Example:
  %   T = timetable2table(timetable(hours([1; 2]), [20; 21]))
  if ~isa(TT, 'timetable')
    error(['timetable2table: the input must be a timetable, not a ', class(TT), '.']);
  end
  inner = struct(TT);
  T = inner.compat_rows;
  if nargin > 1
    options = compat_named_values('timetable2table', struct('ConvertRowTimes', true), varargin);
    T = compat_table_select(T, ':', 2 - options.ConvertRowTimes:size(T, 2));
  end
end
