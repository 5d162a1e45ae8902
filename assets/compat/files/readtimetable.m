function TT = readtimetable(file, varargin)
  % Read a delimited text file into a timetable.
  % TT = readtimetable(file, Name, Value, ...) takes the options of readtable and of table2timetable.
  % Example:
  %   file = [tempname(), '.csv'];
  %   filewrite(file, {'time,temp'; '2024-03-01 10:00,20.5'; '2024-03-01 11:00,21'});
  %   TT = readtimetable(file)
  %   delete(file);
  timing = false(size(varargin));
  for k = 1:2:numel(varargin) - 1
    timing(k:k + 1) = any(strcmpi(varargin{k}, {'RowTimes', 'SampleRate', 'TimeStep', 'StartTime'}));
  end
  reading = varargin(~timing);
  timing = varargin(timing);
  TT = table2timetable(readtable(file, reading{:}), timing{:});
end
