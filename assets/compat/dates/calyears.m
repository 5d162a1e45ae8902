function c = calyears(count)
  % Make whole numbers of calendar years, to add to datetimes.
  %
  % Example:
  %   datetime(2024, 1, 31) + calyears(0:2)
  c = compat_calendar('calyears', 12 * count, 0);
end
