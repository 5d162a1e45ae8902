function [next, first, last, ok] = compat_scan_step(scan, step, at, following)
  % Take one step of a format from each place in the row at. The field is first:last, and next lies past its delimiter.
  % following is the literal text that the format has next, if any.
  first = scan.solid(at);
  ok = first < scan.stop | (at > 1 & scan.isDelimiter(max(at - 1, 1)));
  switch step.kind
    case 'e'
      next = scan.record(at);
      [last, ok] = deal(first - 1, true(size(at)));
      return
    case 'l'
      next = min(first + numel(step.text), scan.stop);
      for k = 1:numel(step.text)
        ok = ok & scan.codes(min(first + k - 1, scan.stop)) == double(step.text(k));
      end
      last = next - 1;
    case 'f'
      [next, last, fits] = compat_scan_step_number(scan, step, first);
      ok = ok & fits;
    case 'c'
      next = min(first + step.width, scan.stop);
      last = next - 1;
      ok = next == first + step.width;
    case '['
      ends = compat_scan_next(~compat_scan_step_members(scan.codes, step.text), scan.stop);
      next = min(ends(first), first + step.width);
      last = next - 1;
      ok = ok & (next > first | scan.isGap(first));
    otherwise
      next = min(scan.gap(first), first + step.width);
      last = next - 1;
      if step.kind == 'q'
        [next, first, last] = compat_scan_step_quoted(scan, next, first, last);
      end
  end
  solid = scan.solid(next);
  delimited = scan.isDelimiter(solid);
  if ~isempty(following)
    delimited = delimited & scan.codes(solid) ~= double(following(1));
  end
  if scan.options.MultipleDelimsAsOne
    next(delimited) = scan.field(solid(delimited));
  else
    next(delimited) = scan.afterDelimiter(solid(delimited));
  end
end

function [next, last, fits] = compat_scan_step_number(scan, step, first)
  codes = scan.codes;
  digits = first + (codes(first) == 43 | codes(first) == 45);
  whole = scan.nonDigit(digits);
  dotted = codes(whole) == 46;
  next = min(scan.nonDigit(whole + dotted), whole + 1 + step.decimals);
  fits = next - digits > dotted;
  power = next + 1 + (codes(next + 1) == 43 | codes(next + 1) == 45);
  scaled = fits & compat_text_among(codes(next), 'eEdD') & scan.nonDigit(power) > power;
  next(scaled) = scan.nonDigit(power(scaled));
  named = scan.afterWord(digits) > digits;
  next(named) = scan.afterWord(digits(named));
  next = min(next, first + step.width);
  fits = fits | named;
  last = next - 1;
  blank = scan.afterBlank(first) > first & (~fits | scan.afterBlank(first) >= next);
  empty = blank | scan.isGap(first);
  next(empty) = scan.afterBlank(first(empty));
  last(empty) = first(empty) - 1;
  fits = fits | empty;
end

function [next, first, last] = compat_scan_step_quoted(scan, next, first, last)
  quotes = compat_scan_next(scan.codes == 34, scan.stop);
  quoted = scan.codes(first) == 34;
  if any(quoted)
    closing = quotes(first(quoted) + 1);
    doubled = scan.codes(closing + 1) == 34;
    while any(doubled)
      closing(doubled) = quotes(closing(doubled) + 2);
      doubled = scan.codes(closing + 1) == 34;
    end
    first(quoted) = first(quoted) + 1;
    last(quoted) = closing - 1;
    next(quoted) = min(closing + 1, scan.stop);
  end
end

function members = compat_scan_step_members(codes, list)
  negated = list(1) == '^' && numel(list) > 1;
  list = double(list(1 + negated:end));
  dashes = find(list(2:end - 1) == 45) + 1;
  members = false(size(codes));
  for dash = reshape(dashes, 1, [])
    members = members | (codes >= list(dash - 1) & codes <= list(dash + 1));
  end
  list(dashes) = [];
  members = (members | compat_text_among(codes, list)) ~= negated;
end
