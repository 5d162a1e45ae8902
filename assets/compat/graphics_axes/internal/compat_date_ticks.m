function [ticks, limits] = compat_date_ticks(limits, count, widen)
  % Ticks at round times, days, months or years, between limits in serial date numbers. See compat_ticks.
  span = limits(2) - limits(1);
  if span <= 2 * count
    origin = floor(limits(1));
    [ticks, wide] = compat_clock_ticks(round((limits - origin) * 864e5) / 1000, count, widen);
    ticks = origin + ticks / 86400;
    if widen
      limits = origin + wide / 86400;
    end
    return
  elseif span <= 14 * count && span < 89
    step = 7 * (1 + (span > 7 * count));
    if widen
      limits = [floor(limits(1)), ceil(limits(2))];
    end
    ticks = ceil(limits(1)):step:limits(2);
    return
  end
  parts = [datevec(limits(1)); datevec(limits(2))];
  months = 12 * parts(:, 1)' + parts(:, 2)' - 1;
  steps = [1 2 3 6, 12 * [1 2 5 10 20 50 100 200 500 1000 2000 5000]];
  step = steps(find([span / 30.44 ./ steps(1:end - 1) <= count + 0.1, true], 1));
  months = (floor(months(1) / step):floor(months(2) / step) + 1) * step;
  ticks = reshape(datenum(floor(months(:) / 12), mod(months(:), 12) + 1, ones(numel(months), 1)), 1, []);
  if widen
    limits = [ticks(1), ticks(find(ticks >= limits(2), 1))];
  end
  ticks = ticks(ticks >= limits(1) & ticks <= limits(2));
end
