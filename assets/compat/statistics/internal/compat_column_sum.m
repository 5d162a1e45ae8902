function varargout = compat_column_sum(X, omit)
  % Return the sum of each column, and how many terms it has. If omit is true, NaN is left out.
  count = size(X, 1) + zeros(1, size(X, 2));
  if omit && ~isempty(X)
    gaps = isnan(X);
    X(gaps) = 0;
    count = count - compat_sum_along(gaps, 1);
  end
  varargout = {compat_sum_along(X, 1), count};
end
