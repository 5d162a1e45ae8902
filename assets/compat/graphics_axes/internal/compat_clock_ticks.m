function [ticks, limits] = compat_clock_ticks(limits, count, widen)
  % Ticks at round seconds, minutes, hours or days, between limits in seconds. See compat_ticks.
  span = limits(2) - limits(1);
  steps = [1 2 5 10 15 30, 60 * [1 2 5 10 15 30], 3600 * [1 2 3 6 12], 86400 * [1 2]];
  if span < count / 2
    [ticks, limits] = compat_ticks(limits, count, widen);
    return
  elseif span > count * steps(end)
    [ticks, limits] = compat_ticks(limits / 86400, count, widen);
    ticks = ticks * 86400;
    limits = limits * 86400;
    return
  end
  step = steps(find(span ./ steps <= count + 1e-6, 1));
  if widen
    limits = [floor(limits(1) / step + 1e-6), ceil(limits(2) / step - 1e-6)] * step;
  end
  ticks = (ceil(limits(1) / step - 1e-6):floor(limits(2) / step + 1e-6)) * step;
end
