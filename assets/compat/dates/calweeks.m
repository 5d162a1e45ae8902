function c = calweeks(count)
  % Make whole numbers of calendar weeks, to add to datetimes.
  %
  % Example:
  %   datetime(2024, 1, 31) + calweeks(0:2)
  c = compat_calendar('calweeks', 0, 7 * count);
end
