function values = compat_civil_values(parts)
  % Turn rows of year, month, day, hour, minute and second into microseconds since 1970, with NaN for no such time.
  count = compat_civil_days(parts(:, 1), parts(:, 2), parts(:, 3));
  values = 864e8 * count + round(1e6 * (3600 * parts(:, 4) + 60 * parts(:, 5) + parts(:, 6)));
  endOfDay = parts(:, 4) == 24 & parts(:, 5) == 0 & parts(:, 6) == 0;
  valid = parts(:, 2) >= 1 & parts(:, 2) <= 12 & parts(:, 3) >= 1 & ...
          count < compat_civil_days(parts(:, 1), parts(:, 2) + 1, 1) & ...
          (parts(:, 4) < 24 | endOfDay) & parts(:, 5) < 60 & parts(:, 6) < 60;
  values(~valid) = NaN;
end
