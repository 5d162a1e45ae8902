function same = compat_same_scale(a, b)
  % Compare limits, ticks or labels. Nelson passes the limits of a log axis through their logarithms as it paints.
  same = numel(a) == numel(b) && iscell(a) == iscell(b);
  if same && ~isempty(a)
    if iscell(a)
      same = all(strcmp(a, b) | (cellfun('isempty', a) & cellfun('isempty', b)));
    else
      same = all(a == b | (abs(a - b) <= 1e-14 * abs(a) & isfinite(a)));
    end
  end
end
