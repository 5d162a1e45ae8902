function varargout = compat_scan_durations(fields, pair)
  % Read fields (see compat_text_fields) such as 1:02:03:04, 02:03:04.5 or 02:03 as milliseconds, or else NaN.
  % Two numbers are hours and minutes, unless pair is 'mm:ss'. format shows all that was read.
  text = fields.text;
  [negative, at] = compat_scan_mark(text, fields.first, '-');
  [values, at, width] = compat_scan_digits(text, at, 12);
  valid = width > 0;
  lead = values;
  colons = zeros(size(at));
  for k = 1:3
    [more, at] = compat_scan_mark(text, at, ':');
    [part, at, width] = compat_scan_digits(text, at, 2);
    valid = valid & width == 2 * double(more) & part < 60;
    values = values + double(more) .* (59 * values + part);
    colons = colons + double(more);
  end
  % A day has 24 hours, not the 60 that the loop gave it.
  values = values - double(colons == 3) .* lead * (36 * 3600);
  inHours = colons == 1 & ~strcmp(pair, 'mm:ss');
  [~, at] = compat_scan_mark(text, at, '.,', ~inHours);
  [fraction, at, decimals] = compat_scan_digits(text, at, 9);
  values = (1000 * values + 1000 * fraction ./ 10 .^ decimals) .* (1 + 59 * double(inHours));
  values = values .* (1 - 2 * double(negative));
  valid = valid & colons > 0 & at > fields.last;
  values(~valid) = NaN;
  decimals = max([0; decimals(valid)]);
  format = ['hh:mm:ss', repmat('.', 1, double(decimals > 0)), repmat('S', 1, decimals)];
  varargout = {values, format};
end
