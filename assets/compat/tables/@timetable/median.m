function result = median(TT, varargin)
  % The median of each variable, as a table.
  result = compat_table_reduce('median', timetable2table(TT, 'ConvertRowTimes', false), varargin);
end
