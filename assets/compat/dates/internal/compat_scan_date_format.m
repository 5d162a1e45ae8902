function [values, zoned] = compat_scan_date_format(fields, format, pivotYear)
  % Read fields (see compat_text_fields) in a date format, as microseconds since 1970, with NaN for those that differ.
  % If the format holds an offset, zoned is true and the values are in UTC.
  [symbols, widths, literals] = compat_date_tokens(format);
  scan_date_format_check(symbols, format);
  text = fields.text;
  at = fields.first;
  current = clock();
  start = [current(1), 1, 1, 0, 0, 0];
  if isempty(regexp(symbols, '[yuMdD]', 'once'))
    start(1:3) = current(1:3);
  end
  parts = repmat(start, numel(at), 1);
  valid = logical(ones(size(at)));
  half = zeros(size(at));
  added = zeros(size(at));
  zoned = false;
  numeric = [symbols == 'M' & widths < 3, false];
  numeric(regexp(symbols, '[yudDHhmsS]')) = true;
  for k = 1:numel(symbols)
    symbol = symbols(k);
    if numeric(k)
      most = 2 + 2 * any(symbol == 'yu') + (symbol == 'D') + 10 * (symbol == 'S');
      if numeric(k + 1)
        most = widths(k);
      end
      [number, at, count] = compat_scan_digits(text, at, most);
      found = count > 0;
    end
    switch symbol
      case {'y', 'u'}
        short = count <= 2 & widths(k) <= 2;
        number(short) = pivotYear + mod(number(short) - pivotYear, 100);
        parts(:, 1) = number;
      case 'M'
        if ~numeric(k)
          [number, at] = compat_scan_name(text, at, 'month');
          found = number > 0;
        end
        parts(:, 2) = number;
      case {'d', 'H', 'h', 'm', 's'}
        parts(:, 3 + any(symbol == 'Hh') + 2 * (symbol == 'm') + 3 * (symbol == 's')) = number;
      case 'D'
        added = added + 864e8 * (number - 1);
        found = number >= 1 & number <= 366;
      case 'S'
        added = added + round(1e6 * number ./ 10 .^ count);
      case 'a'
        [half, at] = compat_scan_word(text, at, {'AM', 'PM'});
        found = half > 0;
      case 'e'
        [number, at] = compat_scan_name(text, at, 'day');
        found = number > 0;
      case {'Z', 'X', 'x', 'z'}
        [offset, at, found] = compat_scan_offset(text, at, true);
        added = added - offset;
        zoned = true;
      otherwise
        found = true;
        for mark = literals{k}
          [present, at] = compat_scan_mark(text, at, mark);
          found = found & present;
        end
    end
    valid = valid & found;
  end
  if any(symbols == 'h')
    valid = valid & parts(:, 4) <= 12;
    parts(:, 4) = mod(parts(:, 4), 12) + 12 * double(half == 2);
  end
  values = compat_civil_values(parts) + added;
  values(~valid | at <= fields.last) = NaN;
end

function scan_date_format_check(symbols, format)
  % The formats of datestr swap the meanings of m and M.
  if (any(symbols == 'm') && any(symbols == 'd') && isempty(regexp(symbols, '[MHh]', 'once'))) || ...
     ~isempty(strfind(format, 'HH:MM')) || any(symbols == 'Q')
    error(['datetime: cannot read with the InputFormat ''', format, '''. MM is the month, mm the minute, ', ...
           'ss the second and SSS its fraction; quarters are not supported.']);
  end
end
