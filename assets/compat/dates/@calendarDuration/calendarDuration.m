function c = calendarDuration(yearCounts, monthCounts, dayCounts)
  % Make lengths of time in calendar years, months and days, to add to datetimes.
  % c = calendarDuration(Y, M, D). For a time of day, add a duration to the datetime as well.
  %
  % Example:
  %   datetime(2024, 1, 31) + calendarDuration(1, 1, 0)
  if nargin ~= 3
    error('calendarDuration: give years, months and days.');
  end
  c = compat_calendar('calendarDuration', 12 * yearCounts + monthCounts, dayCounts);
end
