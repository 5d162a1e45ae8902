function [ticks, limits] = compat_ticks(limits, count, widen)
  % Round ticks between limits, at most count steps of 1, 2 or 5 times a power of ten.
  % widen moves the limits out to the nearest ticks.
  power = floor(log10((limits(2) - limits(1)) / count));
  factors = [1 2 5 10 20 50 100];
  from = limits(1) ./ (factors * 10 ^ power);
  to = limits(2) ./ (factors * 10 ^ power);
  slack = 1e-9;
  outer = [floor(from + slack); ceil(to - slack)];
  if nargin > 2 && widen
    ends = outer;
    k = find([ends(2, 1:6) - ends(1, 1:6) <= count, true], 1);
  else
    ends = [ceil(from - slack); floor(to + slack)];
    k = find([to(1:6) - from(1:6) <= count + 0.5, true], 1);
    k = k - (k > 1 && ends(2, k) <= ends(1, k));
  end
  % From 0 to 15, steps of 5 fit better than steps of 2.
  steps = outer(2, :) - outer(1, :);
  if (k == 2 || k == 5) && ends(2, k + 1) - ends(1, k + 1) >= 3 && steps(k + 1) * 5 < steps(k) * 2
    k = k + 1;
  end
  ticks = (ends(1, k):ends(2, k)) * factors(k) + 0;
  if power < 0
    ticks = ticks / 10 ^ -power;
  else
    ticks = ticks * 10 ^ power;
  end
  if nargin > 2 && widen
    limits = ticks([1, end]);
  end
end
