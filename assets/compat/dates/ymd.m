function varargout = ymd(t)
  % The years, months and days of datetimes.
  %
  % Example:
  %   [y, m, d] = ymd(datetime(2024, 3, 1))
  y = year(t);
  m = month(t);
  d = day(t);
  varargout = {y, m, d};
end
