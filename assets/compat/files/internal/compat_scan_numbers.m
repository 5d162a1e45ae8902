function varargout = compat_scan_numbers(fields, decimalMark, groupMarks)
  % Read fields (see compat_text_fields) as numbers, with NaN for those that are none.
  % groupMarks may stand between groups of three digits. decimals counts the digits after the decimal mark.
  text = fields.text;
  minusSigns = ['-', char(8722)];
  [negative, at] = compat_scan_mark(text, fields.first, minusSigns);
  [~, at] = compat_scan_mark(text, at, '+', ~negative);
  leadingZero = text(at) == '0';
  [whole, at, count] = compat_scan_digits(text, at, 400);
  grouping = count >= 1 & count <= 3 & ~leadingZero;
  while true
    [grouping, next] = compat_scan_mark(text, at, groupMarks, grouping);
    if ~any(grouping)
      break
    end
    [group, next, width] = compat_scan_digits(text, next, 4);
    grouping = grouping & width == 3;
    whole(grouping) = 1000 * whole(grouping) + group(grouping);
    at(grouping) = next(grouping);
  end
  [~, at] = compat_scan_mark(text, at, decimalMark);
  [fraction, at, decimals] = compat_scan_digits(text, at, 400);
  [scaled, at] = compat_scan_mark(text, at, 'eE');
  [shrinks, at] = compat_scan_mark(text, at, minusSigns, scaled);
  [~, at] = compat_scan_mark(text, at, '+', scaled & ~shrinks);
  [exponent, at, width] = compat_scan_digits(text, at, 4);
  valid = count + decimals > 0 & at > fields.last & (~scaled | width > 0);

  % A whole number below 2^53 and a power of ten up to 1e22 are both exact, so one operation rounds correctly.
  powers = cumprod([1; repmat(10, 22, 1)]);
  mantissa = whole .* powers(min(decimals, 22) + 1) + fraction;
  shift = exponent .* (1 - 2 * double(shrinks)) - decimals;
  values = mantissa .* powers(min(max(shift, 0), 22) + 1) ./ powers(min(max(-shift, 0), 22) + 1);
  values = values .* (1 - 2 * double(negative));
  values(~valid) = NaN;
  long = find(valid & ~(mantissa < flintmax() & abs(shift) <= 22 & decimals <= 22));
  if ~isempty(long)
    texts = compat_fields_text(compat_fields_at(fields, long));
    values(long) = scan_numbers_long(texts, decimalMark, groupMarks);
  end
  varargout = {values, decimals};
end

function values = scan_numbers_long(texts, decimalMark, groupMarks)
  for mark = groupMarks
    texts = strrep(texts, mark, '');
  end
  values = str2double(strrep(strrep(texts, decimalMark, '.'), char(8722), '-'));
end
