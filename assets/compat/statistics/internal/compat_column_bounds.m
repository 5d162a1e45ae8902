function [low, high] = compat_column_bounds(X, omit)
  % Return the least and the greatest value of each column. Columns of no rows give no rows.
  if isempty(X)
    low = reshape(X, min(size(X, 1), 1), size(X, 2));
    high = low;
    return
  end
  low = min(X, [], 1);
  high = max(X, [], 1);
  if ~omit && isfloat(X)
    spoiled = compat_sum_along(isnan(X), 1) > 0;
    low(spoiled) = NaN;
    high(spoiled) = NaN;
  end
end
