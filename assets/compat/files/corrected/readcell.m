function C = readcell(file, varargin)
  % Read a delimited text file into a cell array, one field a cell.
  % C = readcell(file)
  % C = readcell(file, Name, Value, ...)
  % C = readcell(file, options) takes options from detectImportOptions.
  %
  % Every line that holds something is a row, as wide as the widest. A field becomes a number, a datetime, a duration,
  % text, or missing if it is empty. Names: Delimiter, DecimalSeparator, ThousandsSeparator, NumHeaderLines, TextType,
  % DatetimeType, DurationType, TreatAsMissing, CommentStyle, ConsecutiveDelimitersRule, Encoding.
  %
  % Example:
  %   file = [tempname(), '.csv'];
  %   filewrite(file, {'Stock'; 'item,count'; '"bolts, long",12'});
  %   C = readcell(file)
  %   delete(file);
  defaults = struct('TextType', 'char', 'DatetimeType', 'datetime', 'DurationType', 'duration');
  if compat_is_import_options(varargin)
    [body, options] = compat_import_body('readcell', file, varargin, defaults);
  else
    options = compat_read_options('readcell', varargin, defaults);
    body = compat_read_body(compat_read_grid(file, options), options, 0, 1);
  end
  asStrings = strcmp(compat_one_of('readcell', 'TextType', options.TextType, {'char', 'string'}), 'string');
  C = num2cell(body.numbers);
  for column = 1:size(C, 2)
    fields = compat_read_column(body, column);
    blank = body.marked(:, column) | fields.last < fields.first;
    rows = find(isnan(body.numbers(:, column)) & ~blank & ~compat_fields_match(fields, {'NaN', 'nan', 'NAN'}));
    if ~isempty(rows)
      C(rows, column) = readcell_others(body, rows, column, options, asStrings);
    end
    if any(blank)
      C(blank, column) = {missing()};
    end
  end
end

function cells = readcell_others(body, rows, column, options, asStrings)
  fields = compat_fields_at(compat_read_column(body, column), rows);
  cells = compat_fields_text(fields);
  if asStrings
    cells = num2cell(string(cells));
  end
  if strcmp(compat_one_of('readcell', 'DatetimeType', options.DatetimeType, {'datetime', 'text'}), 'datetime')
    dates = compat_scan_dates(fields);
    if dates.doubtful > 0
      compat_notice(['readcell: the dates of column ', sprintf('%d', column), ' stay text, since ', ...
                     compat_read_place(body, rows(dates.doubtful), column), ' ', dates.doubt, ...
                     '. Convert them with datetime and its InputFormat.']);
    elseif any(~isnan(dates.values))
      read = ~isnan(dates.values);
      cells(read) = num2cell(compat_datetime(dates.values(read), dates.format, dates.zone));
    end
  end
  if strcmp(compat_one_of('readcell', 'DurationType', options.DurationType, {'duration', 'text'}), 'duration')
    [spans, format] = compat_scan_durations(fields, '');
    read = ~isnan(spans);
    if any(read)
      cells(read) = num2cell(compat_duration(spans(read), format));
    end
  end
end
