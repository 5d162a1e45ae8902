function result = max(TT, varargin)
  % The largest value of each variable, as a table.
  result = compat_table_reduce('max', timetable2table(TT, 'ConvertRowTimes', false), varargin);
end
