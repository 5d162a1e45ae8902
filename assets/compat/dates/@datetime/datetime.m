function t = datetime(varargin)
  % Make an array of points in time, exact to the microsecond.
  % t = datetime, or datetime('now'), 'today', 'tomorrow' or 'yesterday'
  % t = datetime(Y, M, D), datetime(Y, M, D, H, MI, S), datetime(Y, M, D, H, MI, S, MS) or datetime(dateVectors)
  % t = datetime(text) reads ISO 8601 and other forms that have only one meaning.
  % t = datetime(text, 'InputFormat', format) takes the letters y u M d D e a H h m s S Z X, as in 'dd/MM/yyyy HH:mm'.
  % t = datetime(x, 'ConvertFrom', kind), for 'datenum', 'posixtime', 'excel', 'juliandate', 'yyyymmdd', or
  %   'epochtime' with Epoch and TicksPerSecond
  % Further names are Format, PivotYear and TimeZone, which is 'UTC' or a fixed offset such as '+01:00'.
  % The properties are Format, TimeZone, Year, Month, Day, Hour, Minute and Second.
  %
  % Example:
  %   t = datetime('01/03/2024 10:30', 'InputFormat', 'dd/MM/yyyy HH:mm') + hours(0:2)
  %   minutes(t(end) - t(1))
  count = min(1, nargin);
  while count < nargin && isnumeric(varargin{count + 1})
    count = count + 1;
  end
  current = clock();
  defaults = struct('InputFormat', '', 'Format', '', 'TimeZone', [], 'ConvertFrom', '', 'Locale', 'en_US', ...
                    'PivotYear', current(1) - 50, 'Epoch', '1970-01-01', 'TicksPerSecond', 1);
  options = compat_named_values('datetime', defaults, varargin(count + 1:end));
  if ~strncmp(options.Locale, 'en', 2)
    error(['datetime: the Locale ''', options.Locale, ''' is not supported. Names are read in English.']);
  end
  if nargin == 0
    t = datetime_relative('now', options);
  elseif isa(varargin{1}, 'datetime')
    t = varargin{1};
  elseif ~isempty(options.ConvertFrom)
    t = datetime_converted(varargin{1}, options);
  elseif isnumeric(varargin{1})
    t = compat_datetime(datetime_numbers(varargin(1:count)), 'default', '');
  elseif compat_is_text(varargin{1}) || isa(varargin{1}, 'categorical')
    t = datetime_read(varargin{1}, options);
  elseif isa(varargin{1}, 'missing')
    t = NaT(size(varargin{1}));
  else
    error(['datetime: a ', class(varargin{1}), ' cannot be converted. Give text or numbers.']);
  end
  if ischar(options.TimeZone)
    t.TimeZone = options.TimeZone;
  end
  if strcmp(options.Format, 'preserveinput')
    options.Format = options.InputFormat;
  end
  if ~isempty(options.Format)
    t.Format = options.Format;
  end
end

function values = datetime_numbers(parts)
  if numel(parts) == 1 && isempty(parts{1})
    values = zeros(0, size(parts{1}, 2) > 0);
    return
  elseif numel(parts) == 1 && any(size(parts{1}, 2) == [3, 6])
    parts = num2cell(parts{1}, 1);
  elseif ~any(numel(parts) == [3, 6, 7])
    error(['datetime: give 3, 6 or 7 numbers, or rows of 3 or 6. For other numbers, say what they are, as in ', ...
           'datetime(x, ''ConvertFrom'', ''datenum'') or ''posixtime''.']);
  end
  parts(end + 1:7) = {0};
  for k = 1:7
    parts{k} = double(parts{k});
    if k < 6 && any(abs(parts{k}(:) - fix(parts{k}(:))) > 0)
      error('datetime: the year, month, day, hour and minute must be whole numbers.');
    end
  end
  values = 864e8 * compat_civil_days(parts{1:3}) + ...
           round(36e8 * parts{4} + 6e7 * parts{5} + 1e6 * parts{6} + 1e3 * parts{7});
end

function t = datetime_converted(x, options)
  kinds = {'datenum', 'posixtime', 'excel', 'juliandate', 'modifiedjuliandate', 'yyyymmdd', 'epochtime'};
  kind = compat_one_of('datetime', 'ConvertFrom', options.ConvertFrom, kinds);
  if ~isnumeric(x)
    error('datetime: ConvertFrom needs numbers.');
  end
  x = double(x);
  switch kind
    case 'posixtime'
      values = 1e6 * floor(x) + round(1e6 * (x - floor(x)));
    case 'epochtime'
      values = compat_unwrap(datetime(options.Epoch)) + round(x * (1e6 / options.TicksPerSecond));
    case 'yyyymmdd'
      values = 864e8 * compat_civil_days(floor(x / 1e4), mod(floor(x / 100), 100), mod(x, 100));
    case 'datenum'
      values = datetime_from_days(x, 719529);
    case 'excel'
      % Excel counts a 29 February 1900, which there was not.
      values = datetime_from_days(x + double(x < 60), 25569);
    case 'juliandate'
      values = datetime_from_days(x, 2440587.5);
    otherwise
      values = datetime_from_days(x, 40587);
  end
  inUniversalTime = ~any(strcmp(kind, {'datenum', 'excel', 'yyyymmdd'})) && ~isempty(options.TimeZone);
  t = compat_datetime(values, 'default', repmat('UTC', 1, double(inUniversalTime)));
end

function values = datetime_from_days(x, epoch)
  % A count of days is coarser than a microsecond. Where a whole millisecond is within its rounding, that was meant.
  values = round(864e8 * (x - epoch));
  whole = 1000 * round(values / 1000);
  near = abs(whole - values) <= 864e8 * eps() * abs(x);
  values(find(near)) = whole(near);
end

function t = datetime_relative(word, options)
  current = clock();
  values = datetime_numbers(num2cell(current));
  if ~isempty(options.TimeZone)
    % time() counts whole seconds in UTC, and every zone is a whole number of quarter hours from it.
    values = values - 9e8 * round((values - 1e6 * time()) / 9e8) + compat_zone_offset(options.TimeZone);
  end
  shift = find(strcmp(word, {'yesterday', 'today', 'tomorrow'})) - 2;
  if ~isempty(shift)
    values = 864e8 * (floor(values / 864e8) + shift);
  end
  t = compat_datetime(values, 'default', '');
end

function t = datetime_read(source, options)
  if isa(source, 'categorical')
    source = string(source);
  end
  texts = compat_text_cell(source);
  if isscalar(texts) && any(strcmpi(texts{1}, {'now', 'yesterday', 'today', 'tomorrow'}))
    t = datetime_relative(lower(texts{1}), options);
    return
  elseif isempty(texts)
    t = NaT(size(texts));
    return
  end
  fields = compat_text_fields(texts);
  if isempty(options.InputFormat)
    [values, zoned] = datetime_read_any(fields, texts, options);
  else
    [values, zoned] = compat_scan_date_format(fields, options.InputFormat, options.PivotYear);
  end
  failed = find(isnan(values) & ~compat_fields_match(fields, compat_missing_words()));
  if ~isempty(failed)
    advice = '. Give its InputFormat, such as ''dd/MM/yyyy HH:mm:ss''.';
    if ~isempty(options.InputFormat)
      advice = [' with the InputFormat ''', options.InputFormat, '''.'];
    end
    if all(isnan(values))
      error(['datetime: cannot read ''', texts{failed(1)}, '''', advice]);
    end
    compat_notice(['datetime: ', sprintf('%d', numel(failed)), ' text(s) became NaT. Cannot read ''', ...
                   texts{failed(1)}, '''', advice]);
  end
  t = compat_datetime(reshape(values, size(texts)), 'default', repmat('UTC', 1, double(zoned)));
end

function [values, zoned] = datetime_read_any(fields, texts, options)
  if ~any(strcmp(options.Format, {'', 'default', 'defaultdate', 'preserveinput'})) && ~any(options.Format == 'Q')
    [values, zoned] = compat_scan_date_format(fields, options.Format, options.PivotYear);
    if any(~isnan(values))
      return
    end
  end
  dates = compat_scan_dates(fields);
  if dates.doubtful > 0
    error(['datetime: ''', texts{dates.doubtful}, ''' ', dates.doubt, '. Give its InputFormat.']);
  end
  values = dates.values;
  zoned = ~isempty(dates.zone);
  for format = {'HH:mm:ss', 'HH:mm', 'MMM-yyyy', 'yyyy-MM'}
    if all(isnan(values))
      values = compat_scan_date_format(fields, format{1}, options.PivotYear);
    end
  end
end
