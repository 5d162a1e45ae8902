function c = calquarters(count)
  % Make whole numbers of calendar quarters, to add to datetimes.
  %
  % Example:
  %   datetime(2024, 1, 31) + calquarters(0:2)
  c = compat_calendar('calquarters', 3 * count, 0);
end
