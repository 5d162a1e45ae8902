function number = minute(t)
  % The minutes of datetimes.
  number = compat_date_part('minute', t, 5);
end
