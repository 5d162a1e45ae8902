function result = std(TT, varargin)
  % The standard deviation of each variable, as a table.
  result = compat_table_reduce('std', timetable2table(TT, 'ConvertRowTimes', false), varargin);
end
