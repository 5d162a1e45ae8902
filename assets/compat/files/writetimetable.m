function writetimetable(TT, varargin)
  % Write a timetable to a delimited text file, with the row times first.
  % writetimetable(TT, file, Name, Value, ...) takes the options of writetable.
  % Example:
  %   file = [tempname(), '.csv'];
  %   writetimetable(timetable(hours([1; 2]), [20; 21]), file);
  %   delete(file);
  writetable(timetable2table(TT), varargin{:});
end
