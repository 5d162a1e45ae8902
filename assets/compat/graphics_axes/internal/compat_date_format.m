function format = compat_date_format(ticks)
  % The shortest format that tells ticks at these serial date numbers apart.
  clock = mod(round((ticks - floor(ticks(1))) * 864e5), 864e5);
  span = ticks(end) - ticks(1);
  if all(clock == 0)
    parts = datevec(ticks(:));
    if all(parts(:, 2) == 1 & parts(:, 3) == 1)
      format = 'yyyy';
    elseif all(parts(:, 3) == 1)
      format = 'MMM yyyy';
    elseif span > 300
      format = 'MMM dd, yyyy';
    else
      format = 'MMM dd';
    end
  elseif any(mod(clock, 1000) ~= 0)
    format = 'HH:mm:ss.SSS';
  elseif span > 1
    format = 'MMM dd, HH:mm';
  elseif any(mod(clock, 60000) ~= 0)
    format = 'HH:mm:ss';
  else
    format = 'HH:mm';
  end
end
