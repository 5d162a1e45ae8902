function parts = compat_civil_parts(values)
  % Split microseconds since 1970 into rows of year, month, day, hour, minute and second.
  values = reshape(values, [], 1);
  values(isinf(values)) = NaN;
  count = floor(values / 864e8);
  within = values - 864e8 * count;
  % The estimate of the year, counted from March, is right or one too high.
  years = floor((count + 719470) / 365.2425);
  years = years - double(compat_civil_days(years, 3, 1) > count);
  months = floor((5 * (count - compat_civil_days(years, 3, 1)) + 2) / 153) + 3;
  monthDays = count - compat_civil_days(years, months, 0);
  nextYear = double(months > 12);
  wholeHours = floor(within / 36e8);
  wholeMinutes = floor(within / 6e7);
  parts = [years + nextYear, months - 12 * nextYear, monthDays, wholeHours, wholeMinutes - 60 * wholeHours, ...
           (within - 6e7 * wholeMinutes) / 1e6];
end
