function [offset, at, found] = compat_scan_offset(text, at, allowed)
  % Read Z, UTC, GMT or an offset such as +01:00, +0100 or +01 at the allowed places, in microseconds.
  [word, next] = compat_scan_word(text, at, {'Z', 'UTC', 'GMT'});
  named = word > 0 & allowed;
  at(named) = next(named);
  west = text(at) == '-';
  [signed, next] = compat_scan_mark(text, at, '+-', allowed);
  [wholeHours, next, count] = compat_scan_digits(text, next, 2);
  [~, next] = compat_scan_mark(text, next, ':');
  [wholeMinutes, next] = compat_scan_digits(text, next, 2);
  signed = signed & count == 2 & wholeHours <= 14 & wholeMinutes < 60;
  at(signed) = next(signed);
  offset = 6e7 * (60 * wholeHours + wholeMinutes) .* (1 - 2 * double(west)) .* double(signed);
  found = named | signed;
end
