function varargout = compat_scan_numbers(fields, decimalMarks, groupMarks)
  % Read fields (see compat_text_fields) as numbers: [values, decimals], with NaN for those that are none.
  % groupMarks may stand between groups of three digits. decimals counts the digits after the decimal mark.
  values = NaN(size(fields.first));
  decimals = zeros(size(values));
  % Looking characters up takes most of the time, so words and timestamps are set aside first.
  head = fields.text(fields.first);
  isStamp = fields.last - fields.first > 8 & fields.text(min(fields.first + 4, fields.last + 1)) == '-';
  rows = find(((head >= '+' & head <= '9') | head == char(8722)) & ~isStamp);
  if ~isempty(rows)
    [read, counted] = scan_numbers_all(compat_fields_at(fields, rows), decimalMarks, groupMarks);
    values(rows) = read;
    decimals(rows) = counted;
  end
  varargout = {values, decimals};
end

function [values, decimals] = scan_numbers_all(fields, decimalMarks, groupMarks)
  text = fields.text;
  head = text(fields.first);
  negative = head == '-' | head == char(8722);
  start = fields.first + double(negative | head == '+');
  [whole, at, count] = compat_scan_digits(text, start, 400);
  grouping = count >= 1 & count <= 3 & text(start) ~= '0';
  while true
    [grouping, next] = compat_scan_mark(text, at, groupMarks, grouping);
    if ~any(grouping)
      break
    end
    [group, next, width] = compat_scan_digits(text, next, 4);
    grouping = grouping & width == 3;
    whole = whole + double(grouping) .* (999 * whole + group);
    at = at + double(grouping) .* (next - at);
  end
  [~, at] = compat_scan_mark(text, at, decimalMarks);
  [fraction, at, decimals] = compat_scan_digits(text, at, 400);
  [exponent, at] = scan_numbers_exponent(text, at, fields.last);
  valid = count + decimals > 0 & at > fields.last;

  % A whole number below 2^53 and a power of ten up to 1e22 are both exact, so one operation rounds correctly.
  powers = cumprod([1; repmat(10, 22, 1)]);
  mantissa = whole .* powers(min(decimals, 22) + 1) + fraction;
  shift = exponent - decimals;
  values = mantissa .* powers(min(max(shift, 0), 22) + 1) ./ powers(min(max(-shift, 0), 22) + 1);
  values = values .* (1 - 2 * double(negative));
  values(~valid) = NaN;
  long = find(valid & ~(mantissa < flintmax() & abs(shift) <= 22 & decimals <= 22));
  if ~isempty(long)
    values(long) = scan_numbers_long(compat_fields_at(fields, long), decimalMarks, groupMarks);
  end
end

function [exponent, at] = scan_numbers_exponent(text, at, last)
  exponent = zeros(size(at));
  [scaled, next] = compat_scan_mark(text, at, 'eE', at <= last);
  if any(scaled)
    [shrinks, next] = compat_scan_mark(text, next, ['-', char(8722)], scaled);
    [~, next] = compat_scan_mark(text, next, '+', scaled & ~shrinks);
    [exponent, next, width] = compat_scan_digits(text, next, 4);
    exponent = exponent .* (1 - 2 * double(shrinks));
    at = at + double(scaled & width > 0) .* (next - at);
  end
end

function values = scan_numbers_long(fields, decimalMarks, groupMarks)
  % Respell the marks in place, where blanks stand for those to drop, and leave the rounding to str2double.
  text = fields.text;
  for mark = groupMarks
    text(text == mark) = ' ';
  end
  for mark = decimalMarks
    text(text == mark) = '.';
  end
  text(text == char(8722)) = '-';
  fields.text = text;
  values = str2double(strrep(compat_fields_text(fields), ' ', ''));
end
