function dates = compat_scan_dates(fields)
  % Read fields (see compat_text_fields) as dates in the usual forms, each with an optional time and offset.
  % The forms are 2024-03-01, 2024/3/1, 01-Mar-2024, March 1, 2024, 01.03.2024, and 13/03/2024 or 03/13/2024 where
  % some field shows the order. The result has:
  %   values    microseconds since 1970, in UTC if zone is 'UTC'; NaN where there is no valid date
  %   shaped    the fields that look like dates
  %   doubtful  the first field that can be read in two ways, or 0; doubt says why
  %   shifted   whether some offset was other than zero
  %   format    an ISO format that shows all that was read
  text = fields.text;
  [date, at] = scan_dates_date(text, fields.first);
  dates = struct('values', NaN(size(at)), 'shaped', date.shaped, 'doubtful', 0, 'doubt', '', 'shifted', false, ...
                 'zone', '', 'format', 'yyyy-MM-dd');
  if ~any(date.shaped)
    return
  end
  [time, at] = scan_dates_time(text, at);
  shaped = date.shaped & time.valid & at > fields.last;
  parts = [date.parts, time.parts];
  unordered = shaped & date.unordered;
  dayFirst = unordered & parts(:, 3) > 12;
  monthFirst = unordered & parts(:, 2) > 12;
  if any(monthFirst)
    parts(unordered, [2, 3]) = parts(unordered, [3, 2]);
  end
  dates.values = compat_civil_values(parts) - time.offset;
  dates.values(~shaped) = NaN;
  dates.shaped = shaped;
  zoned = shaped & time.zoned;
  doubts = {shaped & date.shortYear, 'has a year of two digits'; ...
            unordered & parts(:, 2) ~= parts(:, 3) & ~any(dayFirst | monthFirst), 'may be dd/MM/yyyy or MM/dd/yyyy'; ...
            monthFirst & any(dayFirst), 'has its month first, and others their day'; ...
            shaped & ~zoned & any(zoned), 'has no offset from UTC, and others have'};
  for k = size(doubts, 1):-1:1
    if any(doubts{k, 1})
      dates.doubtful = find(doubts{k, 1}, 1);
      dates.doubt = doubts{k, 2};
    end
  end
  if any(shaped & time.given)
    decimals = min(max(time.decimals(shaped)), 6);
    dates.format = ['yyyy-MM-dd HH:mm:ss', repmat('.', 1, double(decimals > 0)), repmat('S', 1, decimals)];
  end
  if any(zoned)
    dates.zone = 'UTC';
    dates.shifted = any(zoned & time.offset ~= 0);
  end
end

function [date, at] = scan_dates_date(text, at)
  [leading, at] = compat_scan_name(text, at, 'month');
  leads = leading > 0;
  [~, at] = compat_scan_mark(text, at, ' -', leads);
  [a, at, aWidth] = compat_scan_digits(text, at, 4);
  mark = text(at);
  [~, at] = compat_scan_mark(text, at, ',', leads);
  [marked, at] = compat_scan_mark(text, at, '-/. ');
  [middle, at] = compat_scan_name(text, at, 'month');
  named = middle > 0;
  [b, at, bWidth] = compat_scan_digits(text, at, 4);
  [repeated, at] = compat_scan_mark(text, at, '-/. ', text(at) == mark & ~leads);
  [c, at, cWidth] = compat_scan_digits(text, at, 4);

  aShort = aWidth == 1 | aWidth == 2;
  three = marked & repeated & ((named & bWidth == 0) | (~named & (bWidth == 1 | bWidth == 2) & mark ~= ' '));
  yearFirst = three & aWidth == 4 & (cWidth == 1 | cWidth == 2);
  shortYear = three & aShort & cWidth == 2 & (named | mark ~= '.' | (aWidth == 2 & bWidth == 2));
  yearLast = (three & aShort & cWidth == 4) | shortYear;
  leads = leads & aShort & marked & ~named & bWidth == 4 & cWidth == 0;
  parts = [c, b + middle, a];
  if any(yearFirst)
    parts(yearFirst, [1, 3]) = parts(yearFirst, [3, 1]);
  end
  if any(leads)
    parts(leads, :) = [b(leads), leading(leads), a(leads)];
  end
  % No country writes the month first with dots.
  date = struct('parts', parts, 'shaped', yearFirst | yearLast | leads, 'shortYear', shortYear, ...
                'unordered', yearLast & ~named & mark ~= '.');
end

function [time, at] = scan_dates_time(text, at)
  [~, at] = compat_scan_mark(text, at, ',');
  [given, at] = compat_scan_mark(text, at, 'T ');
  [~, at] = compat_scan_mark(text, at, ' ');
  [h, at, hWidth] = compat_scan_digits(text, at, 2);
  [colon, at] = compat_scan_mark(text, at, ':');
  [m, at, mWidth] = compat_scan_digits(text, at, 2);
  [hasSeconds, at] = compat_scan_mark(text, at, ':');
  [s, at, sWidth] = compat_scan_digits(text, at, 2);
  [hasFraction, at] = compat_scan_mark(text, at, '.,', hasSeconds);
  [fraction, at, decimals] = compat_scan_digits(text, at, 12);
  [~, at] = compat_scan_mark(text, at, [' ', char(8239)]);
  [half, at] = compat_scan_word(text, at, {'AM', 'PM'});
  [offset, at, zoned] = compat_scan_offset(text, at, given);
  complete = hWidth > 0 & colon & mWidth == 2 & sWidth == 2 * double(hasSeconds) & hasFraction == (decimals > 0);
  valid = (given & complete & (half == 0 | (h >= 1 & h <= 12))) | (~given & hWidth == 0 & ~colon & half == 0);
  h = h + 12 * (double(half == 2) - double(half > 0 & h == 12));
  time = struct('parts', [h, m, s + fraction ./ 10 .^ decimals], 'given', given, 'valid', valid, ...
                'decimals', decimals, 'offset', offset, 'zoned', zoned);
end
