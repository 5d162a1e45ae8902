function TT = movevars(TT, varargin)
  % Move variables, as for a table.
  TT = compat_with_row_times(TT, movevars(timetable2table(TT, 'ConvertRowTimes', false), varargin{:}));
end
