function TT = compat_timetable(T)
  % Make a timetable from a table whose first variable holds the row times.
  % As in compat_table, each variable is a field too, for TT.x(k) = v.
  [columns, names] = compat_table_parts(T);
  if isempty(names) || ~(isa(columns{1}, 'datetime') || isa(columns{1}, 'duration')) || size(columns{1}, 2) ~= 1
    error('timetable: the row times must be a column of datetimes or durations.');
  end
  inner = struct(T);
  described = rmfield(inner.Properties, 'RowNames');
  for field = {'VariableNames', 'VariableTypes', 'VariableUnits', 'VariableDescriptions'}
    values = described.(field{1});
    if ~isempty(values)
      described.(field{1}) = values(1, 2:end);
    end
  end
  described.DimensionNames = {names{1}, 'Variables'};
  described.RowTimes = columns{1};
  inner = struct('compat_version', 1, 'compat_rows', [], 'Properties', described);
  inner.compat_rows = T;
  for k = 1:numel(names)
    inner.(names{k}) = columns{k};
  end
  TT = class(inner, 'timetable');
end
