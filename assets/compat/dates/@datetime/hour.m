function number = hour(t)
  % The hours of datetimes.
  number = compat_date_part('hour', t, 4);
end
