function TT = renamevars(TT, varargin)
  % Rename variables, as for a table.
  TT = compat_with_row_times(TT, renamevars(timetable2table(TT, 'ConvertRowTimes', false), varargin{:}));
end
