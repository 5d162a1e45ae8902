function X = compat_complete_rows(X)
  % Return the rows of a matrix that hold no NaN.
  if ~isempty(X)
    X = X(compat_sum_along(isnan(X), 2) == 0, :);
  end
end
