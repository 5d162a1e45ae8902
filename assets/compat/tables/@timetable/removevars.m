function TT = removevars(TT, varargin)
  % Delete variables, as for a table.
  TT = compat_with_row_times(TT, removevars(timetable2table(TT, 'ConvertRowTimes', false), varargin{:}));
end
