function numbers = compat_weekday(values)
  % The day of the week of microseconds since 1970, from 1 for Sunday.
  count = floor(values / 864e8) + 4;
  numbers = count - 7 * floor(count / 7) + 1;
end
