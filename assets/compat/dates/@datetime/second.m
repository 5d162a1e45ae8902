function number = second(t)
  % The seconds of datetimes.
  number = compat_date_part('second', t, 6);
end
