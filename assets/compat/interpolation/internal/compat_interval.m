function index = compat_interval(breaks, x)
  % Return a column that says in which interval of the rising breaks each x lies.
  % An interval includes its left end. Points outside go to the first or the last interval, and NaN to the first.
  breaks = breaks(:);
  x = x(:);
  last = numel(breaks) - 1;
  if numel(x) == 1
    index = 1 + nnz(breaks(2:last) <= x);
    return
  end
  index = ones(size(x));
  for stride = 2 .^ (ceil(log2(last)) - 1:-1:0)
    further = index + stride;
    further(further > last) = last;
    index = index + (further - index) .* (breaks(further) <= x);
  end
end
