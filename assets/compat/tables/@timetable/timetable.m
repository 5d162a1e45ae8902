function TT = timetable(varargin)
  % Make a table whose rows are labelled by times.
  % TT = timetable(times, var1, ..., 'VariableNames', names)
  % TT = timetable(var1, ..., 'RowTimes', times); 'SampleRate', 'TimeStep' and 'StartTime' are as in table2timetable.
  % See retime, synchronize and timerange. For a function that takes only tables, use timetable2table.
  % Example:
  %   TT = timetable(datetime(2024, 3, [1; 2]), [20.5; 21], 'VariableNames', {'temp'})
  defaults = struct('VariableNames', [], 'RowTimes', [], 'SampleRate', [], 'TimeStep', [], 'StartTime', []);
  count = 0;
  names = {};
  while count < nargin && ~(ischar(varargin{count + 1}) || isstring(varargin{count + 1}) && ...
      isscalar(varargin{count + 1}) && any(strcmp(varargin{count + 1}, fieldnames(defaults))))
    count = count + 1;
    names{count} = inputname(count);
  end
  options = compat_named_values('timetable', defaults, varargin(count + 1:end));
  columns = varargin(1:count);
  leads = isempty(options.RowTimes) && isempty(options.SampleRate) && isempty(options.TimeStep);
  if count == 0
    error('timetable: give the row times and the variables.');
  elseif leads
    columns{1} = reshape(columns{1}, [], 1);
    names = compat_defaults_for([{'Time'}, cell(1, count - 1)], names);
  end
  for k = find(cellfun('isempty', names))
    names{k} = sprintf('Var%d', k - leads);
  end
  if ~isnumeric(options.VariableNames)
    names = [names(1:double(leads)), reshape(compat_text_cell(options.VariableNames), 1, [])];
  end
  if numel(names) ~= count
    error('timetable: VariableNames must have one name for each variable, and none for the row times.');
  end
  T = compat_table(columns, names, {});
  if leads
    TT = compat_timetable(T);
  else
    TT = table2timetable(T, 'RowTimes', options.RowTimes, 'SampleRate', options.SampleRate, ...
      'TimeStep', options.TimeStep, 'StartTime', options.StartTime);
  end
end
