function TT = table2timetable(T, varargin)
  % Turn a table into a timetable. Its first datetime or duration variable becomes the row times.
  % TT = table2timetable(T), table2timetable(T, 'RowTimes', a variable or times)
  % table2timetable(T, 'SampleRate', fs) and table2timetable(T, 'TimeStep', dt) take 'StartTime' too.
  % Example:
  %   TT = table2timetable(table(hours([1; 2]), [20; 21], 'VariableNames', {'time', 'temp'}))
  defaults = struct('RowTimes', [], 'SampleRate', [], 'TimeStep', [], 'StartTime', []);
  options = compat_named_values('table2timetable', defaults, varargin);
  [columns, names] = compat_table_parts(T);
  times = options.RowTimes;
  if ~isempty(options.SampleRate)
    times = seconds((0:size(T, 1) - 1)' / options.SampleRate);
  elseif ~isempty(options.TimeStep)
    times = options.TimeStep * (0:size(T, 1) - 1)';
  end
  if ~isempty(options.StartTime)
    times = options.StartTime + times;
  end
  if compat_is_wrapped(times)
    TT = compat_timetable(compat_table([{times(:)}, columns], [{'Time'}, names], {}, T));
    return
  elseif isempty(times)
    times = find(cellfun(@isdatetime, columns) | cellfun(@isduration, columns), 1);
  end
  if isempty(times)
    error('table2timetable: no variable holds datetimes or durations. Convert one, or give RowTimes.');
  end
  place = compat_table_variables(T, times);
  TT = compat_timetable(compat_table_select(T, ':', [place, 1:place - 1, place + 1:numel(names)]));
end
