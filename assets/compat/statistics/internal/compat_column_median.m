function middle = compat_column_median(X, omit)
  % Return the median of each column, in the class of X. If omit is true, NaN is left out.
  [rows, columns] = size(X);
  if isempty(X)
    middle = compat_stat_blank(X, 1, columns);
    return
  end
  kind = class(X);
  if ~isnumeric(X)
    X = uint32(X);
  end
  X = sort(X, 1);
  count = rows - compat_sum_along(isnan(X), 1);
  offsets = rows * (0:columns - 1);
  low = compat_elements(X, offsets + max(floor((count + 1) / 2), 1));
  high = compat_elements(X, offsets + floor(count / 2) + 1);
  middle = (low + high) / 2;
  if isreal(X)
    % Stepping from the value nearer to zero cannot overflow, and rounds an integer away from zero.
    middle = compat_overwrite(middle, low > 0 & isfinite(high), low + (high - low) / 2);
    middle = compat_overwrite(middle, high < 0 & isfinite(low), high + (low - high) / 2);
  end
  if ~omit && any(count < rows)
    middle(count < rows) = NaN;
  end
  if ~strcmp(class(middle), kind)
    middle = feval(kind, middle);
  end
end
