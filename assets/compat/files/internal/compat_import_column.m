function values = compat_import_column(body, column, name, type, settings)
  % Read a column of a body (see compat_read_body) as the type, and with the settings, that import options give.
  texts = {'char', 'string', 'categorical', 'datetime', 'duration'};
  type = compat_one_of('readtable', ['the type of ', name], type, [texts, {'double', 'single', 'logical', 'int8', ...
                       'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64'}]);
  fields = compat_read_column(body, column);
  blank = body.absent(:, column);
  if any(strcmp(type, texts(1:3)))
    blank = body.marked(:, column) | fields.last < fields.first;
  end
  fields.last(find(blank)) = fields.first(find(blank)) - 1;
  pairs = {};
  given = {'InputFormat', settings.InputFormat; 'Format', settings.DatetimeFormat; 'TimeZone', settings.TimeZone};
  for k = find(~cellfun('isempty', given(:, 2)'))
    pairs = [pairs, given(k, :)];
  end
  if strcmp(type, 'char')
    values = compat_fields_text(fields);
  elseif strcmp(type, 'string')
    values = compat_strings(compat_fields_text(fields), blank);
  elseif any(strcmp(type, texts))
    values = feval(type, compat_fields_text(fields), pairs{:});
    compat_read_lost(body, column, name, ismissing(values) & ~blank, [type, 's']);
  else
    values = body.numbers(:, column);
    if strcmp(type, 'logical')
      values(find(compat_fields_match(fields, {'true', 'True', 'TRUE'}))) = 1;
      values(find(compat_fields_match(fields, {'false', 'False', 'FALSE'}))) = 0;
    end
    compat_read_lost(body, column, name, isnan(values) & ~blank, 'numbers');
    blank = isnan(values);
    if any(blank) && isempty(settings.FillValue) && ~any(strcmp(type, {'double', 'single'}))
      error(['readtable: ', name, ' cannot be ', type, ', since ', compat_read_place(body, find(blank, 1), column), ...
             ' is missing. Give it a FillValue with setvaropts, or read it as double.']);
    end
  end
  if ~isempty(settings.FillValue) && any(blank)
    fill = settings.FillValue;
    if iscell(values)
      fill = cellstr(fill);
    end
    values(blank) = fill;
  end
  if isnumeric(values)
    values = cast(values, type);
  end
end
