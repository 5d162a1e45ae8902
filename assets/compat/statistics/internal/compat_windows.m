function [first, last] = compat_windows(reach, count, t)
  % Return the first and last index of the moving window of each of count values, as columns.
  % A length covers [t - reach / 2, t + reach / 2), and [before after] includes both of its ends.
  % With no sample points t, the windows run past 1 and count.
  index = reshape(1:count, count, 1);
  if nargin < 3 && isscalar(reach)
    first = index - floor(reach / 2);
    last = index + ceil(reach / 2) - 1;
  elseif nargin < 3
    first = index - floor(reach(1));
    last = index + floor(reach(2));
  elseif isscalar(reach)
    first = compat_count_below(t, t - reach / 2, false) + 1;
    last = max(compat_count_below(t, t + reach / 2, false), index);
  else
    first = compat_count_below(t, t - reach(1), false) + 1;
    last = compat_count_below(t, t + reach(2), true);
  end
end
