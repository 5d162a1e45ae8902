function answer = isweekend(t)
  % Tell which datetimes fall on a Saturday or a Sunday.
  %
  % Example:
  %   isweekend(datetime(2024, 3, 1:3))
  answer = day(t, 'iso-dayofweek') >= 6;
end
