function [ticks, limits] = compat_log_ticks(limits, count, widen)
  % Ticks at powers of ten between positive limits, at most count steps, or round ones where there are too few.
  % widen moves the limits out to powers of ten.
  widen = nargin > 2 && widen;
  powers = log10(limits);
  inner = [ceil(powers(1) - 1e-9), floor(powers(2) + 1e-9)];
  if powers(2) - powers(1) < 1 - 1e-9 || (~widen && inner(2) <= inner(1) && powers(2) - powers(1) < 1.1)
    [ticks, wide] = compat_ticks(limits, min(count, 6), widen);
    ticks = ticks(ticks > 0);
    limits(wide > 0) = wide(wide > 0);
    return
  end
  if widen
    inner = [floor(powers(1) + 1e-9), ceil(powers(2) - 1e-9)];
  end
  if inner(2) <= inner(1)
    ticks = 10 ^ (inner(1) - 1) * [1 2 5 10 20 50];
    ticks = ticks(ticks >= limits(1) & ticks <= limits(2));
  elseif inner(2) - inner(1) <= count
    ticks = 10 .^ (inner(1):inner(2));
  else
    [steps, inner] = compat_ticks(inner, count, widen);
    ticks = 10 .^ steps;
  end
  if widen
    limits = 10 .^ inner;
  end
end
