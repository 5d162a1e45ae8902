function format = compat_datetime_format(values, format)
  % Spell out a default format, which shows no time if all the values are at midnight.
  values = values(isfinite(values));
  if strcmp(format, 'defaultdate') || (strcmp(format, 'default') && all(values == 864e8 * floor(values / 864e8)))
    format = 'dd-MMM-uuuu';
  elseif strcmp(format, 'default')
    format = 'dd-MMM-uuuu HH:mm:ss';
  end
end
