function T = readtable(file, varargin)
  % Read a delimited text file into a table.
  % T = readtable(file)
  % T = readtable(file, Name, Value, ...)
  % T = readtable(file, options) takes options from detectImportOptions.
  %
  % The delimiter, the decimal mark, the row of names and any title lines are found from the file. A column becomes
  % double, datetime or duration if most of its values are such, and text otherwise. A notice names each line that is
  % skipped and each column with values that could not be read. Dates that read two ways (01/02/2024) stay text, with
  % a notice; numbers that do (1,234) are an error. Timestamps with offsets are converted to UTC.
  %
  % Names: Delimiter, DecimalSeparator, ThousandsSeparator, NumHeaderLines, ReadVariableNames, ReadRowNames,
  % VariableNamingRule ('modify' or 'preserve'), TextType ('char' or 'string'), DatetimeType and DurationType
  % ('text' keeps the text), TreatAsMissing, CommentStyle, ConsecutiveDelimitersRule, Encoding (UTF-8 by default).
  %
  % Example:
  %   file = [tempname(), '.csv'];
  %   filewrite(file, {'time;temp'; '2024-03-01 10:00;20,5'; '2024-03-01 11:00;21,25'});
  %   T = readtable(file)
  %   delete(file);
  if compat_is_import_options(varargin)
    [body, ~, variables] = compat_import_body('readtable', file, varargin, struct());
    columns = cell(size(variables.names));
    for k = 1:numel(columns)
      columns{k} = compat_import_column(body, k, variables.names{k}, variables.types{k}, variables.settings{k});
    end
    T = compat_table(columns, variables.names, {});
    return
  end
  options = readtable_options(varargin);
  grid = compat_read_grid(file, options);
  [namesRow, firstRow] = compat_read_layout(grid, options, options.ReadVariableNames);
  body = compat_read_body(grid, options, namesRow, firstRow);
  headings = repmat({''}, 1, size(body.first, 2));
  if namesRow > 0 && ~isequal(options.ReadVariableNames, false)
    chosen = find(grid.row == namesRow & grid.column <= numel(headings));
    headings(1:numel(chosen)) = compat_fields_text(compat_fields_at(grid, chosen));
    readtable_check_width(body, numel(chosen));
  end
  names = readtable_names(headings, options.VariableNamingRule);
  columns = cell(size(names));
  for k = 1 + options.ReadRowNames:numel(names)
    columns{k} = readtable_column(body, k, names{k}, options);
  end
  rowNames = {};
  if options.ReadRowNames
    rowNames = compat_fields_text(compat_read_column(body, 1));
  end
  kept = 1 + options.ReadRowNames:numel(names);
  T = compat_table(columns(kept), names(kept), rowNames);
  if strcmp(options.VariableNamingRule, 'modify') && any(~strcmp(names, headings) & ~cellfun('isempty', headings))
    T.Properties.VariableDescriptions = headings(kept);
    changed = find(~strcmp(names, headings) & ~cellfun('isempty', headings), 1);
    compat_notice(['readtable: headings were changed into valid names, such as ''', headings{changed}, ''' into ', ...
                   names{changed}, '. ''VariableNamingRule'', ''preserve'' keeps them.']);
  end
end

function options = readtable_options(given)
  defaults = struct('ReadVariableNames', [], 'ReadRowNames', false, 'VariableNamingRule', 'modify', ...
                    'PreserveVariableNames', false, 'TextType', 'char', 'DatetimeType', 'datetime', ...
                    'DurationType', 'duration');
  options = compat_read_options('readtable', given, defaults);
  if options.PreserveVariableNames
    options.VariableNamingRule = 'preserve';
  end
  if ~isempty(options.ReadVariableNames)
    options.ReadVariableNames = logical(options.ReadVariableNames);
  end
  choices = {'VariableNamingRule', {'modify', 'preserve'}; 'TextType', {'char', 'string'}; ...
             'DatetimeType', {'datetime', 'text'}; 'DurationType', {'duration', 'text'}};
  for k = 1:size(choices, 1)
    options.(choices{k, 1}) = compat_one_of('readtable', choices{k, 1}, options.(choices{k, 1}), choices{k, 2});
  end
end

function readtable_check_width(body, named)
  if named < size(body.first, 2)
    [column, row] = find((body.last(:, named + 1:end) >= body.first(:, named + 1:end))', 1);
    compat_notice(['readtable: there are more fields than the ', sprintf('%d', named), ' names, from ', ...
                   compat_read_place(body, row, named + column), '. They are in further variables. ', ...
                   'If a value holds the delimiter, put it in quotes.']);
  end
end

function names = readtable_names(headings, rule)
  names = headings;
  for k = 1:numel(names)
    name = names{k};
    if isempty(name)
      name = sprintf('Var%d', k);
    elseif strcmp(rule, 'modify') && ~(isvarname(name) && all(name < 128))
      name = compat_identifier(name);
    end
    stem = name;
    copy = 0;
    while any(strcmp(name, [names(1:k - 1), {'Properties'}])) || (copy > 0 && any(strcmp(name, headings)))
      copy = copy + 1;
      name = [stem, sprintf('_%d', copy)];
    end
    names{k} = name;
  end
end

function values = readtable_column(body, column, name, options)
  present = ~body.absent(:, column);
  values = body.numbers(:, column);
  read = ~isnan(values);
  if 2 * sum(read) > sum(present) || ~any(present)
    compat_read_lost(body, column, name, present & ~read, 'numbers');
    readtable_check_digits(body, column, name, values);
    return
  end
  fields = compat_read_column(body, column);
  % Some rows from all over the column tell whether it is worth scanning as a whole.
  rows = find(present);
  sample = compat_fields_at(fields, rows(1:ceil(numel(rows) / 500):numel(rows)));
  dates = compat_scan_dates(sample);
  if strcmp(options.DatetimeType, 'datetime') && any(dates.shaped)
    dates = compat_scan_dates(compat_fields_at(fields, rows));
    if 2 * sum(dates.shaped) > sum(present)
      if dates.doubtful == 0
        values(:) = NaN;
        values(rows) = dates.values;
        compat_read_lost(body, column, name, present & isnan(values), 'dates');
        values = compat_datetime(values, dates.format, dates.zone);
        if dates.shifted
          compat_notice(['readtable: the times of ', name, ' have offsets, and were converted to UTC.']);
        end
        return
      end
      compat_notice(['readtable: ', name, ' stays text, since ', ...
                     compat_read_place(body, rows(dates.doubtful), column), ' ', dates.doubt, ...
                     '. Convert it with datetime(T.', name, ', ''InputFormat'', ...).']);
    end
  end
  if strcmp(options.DurationType, 'duration') && any(~isnan(compat_scan_durations(sample, '')))
    [spans, format] = compat_scan_durations(fields, '');
    spans(~present) = NaN;
    if 2 * sum(~isnan(spans)) > sum(present)
      compat_read_lost(body, column, name, present & isnan(spans), 'times');
      values = compat_duration(spans, format);
      return
    end
  end
  if any(read) && 4 * sum(read) > sum(present)
    compat_notice(['readtable: ', name, ' is text, since half or more of its values are not numbers, such as ', ...
                   compat_read_place(body, find(present & ~read, 1), column), '.']);
  end
  blank = body.marked(:, column) | fields.last < fields.first;
  fields.last(blank) = fields.first(blank) - 1;
  values = compat_fields_text(fields);
  if strcmp(options.TextType, 'string')
    values = compat_strings(values, blank);
  end
end

function readtable_check_digits(body, column, name, values)
  % Long identifiers, unlike measurements, are spoilt by rounding.
  row = find(abs(values) > flintmax() & isfinite(values), 1);
  if ~isempty(row) && all(body.text(body.first(row, column) + 1:body.last(row, column)) <= '9')
    compat_notice(['readtable: ', name, ' has more digits than a double holds, and was rounded, as in ', ...
                   compat_read_place(body, row, column), '.']);
  end
end
