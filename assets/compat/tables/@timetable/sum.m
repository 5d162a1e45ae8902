function result = sum(TT, varargin)
  % The sum of each variable, as a table.
  result = compat_table_reduce('sum', timetable2table(TT, 'ConvertRowTimes', false), varargin);
end
