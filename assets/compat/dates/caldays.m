function c = caldays(count)
  % Make whole numbers of calendar days, to add to datetimes.
  %
  % Example:
  %   datetime(2024, 1, 31) + caldays(0:2)
  c = compat_calendar('caldays', 0, count);
end
