function TT = convertvars(TT, varargin)
  % Convert variables, as for a table.
  TT = compat_with_row_times(TT, convertvars(timetable2table(TT, 'ConvertRowTimes', false), varargin{:}));
end
