function result = mean(TT, varargin)
  % The mean of each variable, as a table.
  result = compat_table_reduce('mean', timetable2table(TT, 'ConvertRowTimes', false), varargin);
end
