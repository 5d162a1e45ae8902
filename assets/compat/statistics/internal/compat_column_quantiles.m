function Q = compat_column_quantiles(X, p, method)
  % Return the quantiles p of each column of floating-point X, leaving NaN out, with a row for each of p.
  % The methods 'midpoint', 'exclusive' and 'inclusive' are definitions 5, 6 and 7 of Hyndman and Fan (1996).
  [rows, columns] = size(X);
  if isempty(X) || isempty(p)
    Q = compat_stat_blank(X, numel(p), columns);
    return
  end
  X = sort(X, 1);
  count = repmat(max(rows - compat_sum_along(isnan(X), 1), 1), numel(p), 1);
  p = repmat(p(:), 1, columns);
  switch method
    case 'exclusive'
      place = p .* (count + 1);
    case 'inclusive'
      place = p .* (count - 1) + 1;
    otherwise
      place = p .* count + 0.5;
  end
  place = min(max(place, 1), count);
  share = place - floor(place);
  offsets = rows * (0:columns - 1);
  low = compat_elements(X, floor(place) + offsets);
  high = compat_elements(X, ceil(place) + offsets);
  Q = compat_overwrite((1 - share) .* low + share .* high, low == high, low);
end
