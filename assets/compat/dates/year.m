function number = year(t)
  % The years of datetimes.
  %
  % Example:
  %   year(datetime(2024, 3, 1))
  number = compat_date_part('year', t, 1);
end
