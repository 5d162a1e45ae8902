function TT = array2timetable(A, varargin)
  % Turn the columns of an array into a timetable.
  % TT = array2timetable(A, 'RowTimes', times), with the other options of table2timetable, and VariableNames
  % Example:
  %   array2timetable([1 2; 3 4], 'SampleRate', 10, 'VariableNames', {'a', 'b'})
  stem = inputname(1);
  if isempty(stem)
    stem = 'Var';
  end
  options = compat_named_values('array2timetable', struct('RowTimes', [], 'SampleRate', [], 'TimeStep', [], ...
    'StartTime', [], 'VariableNames', {compat_numbered_names(stem, 1:size(A, 2))}), varargin);
  TT = table2timetable(array2table(A, 'VariableNames', options.VariableNames), 'RowTimes', options.RowTimes, ...
    'SampleRate', options.SampleRate, 'TimeStep', options.TimeStep, 'StartTime', options.StartTime);
end
