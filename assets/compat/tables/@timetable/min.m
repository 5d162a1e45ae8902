function result = min(TT, varargin)
  % The smallest value of each variable, as a table.
  result = compat_table_reduce('min', timetable2table(TT, 'ConvertRowTimes', false), varargin);
end
