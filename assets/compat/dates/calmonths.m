function c = calmonths(count)
  % Make whole numbers of calendar months, to add to datetimes.
  %
  % Example:
  %   datetime(2024, 1, 31) + calmonths(0:2)
  c = compat_calendar('calmonths', count, 0);
end
