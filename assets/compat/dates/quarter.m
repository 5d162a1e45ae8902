function number = quarter(t)
  % The quarters of the year of datetimes, from 1 to 4.
  %
  % Example:
  %   quarter(datetime(2024, 5, 1))
  number = ceil(compat_date_part('quarter', t, 2) / 3);
end
