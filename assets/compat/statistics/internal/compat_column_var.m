function varargout = compat_column_var(X, weight, omit)
  % Return the variance and mean of each column of floating-point X, in two passes.
  % weight is 0 (divide by n - 1), 1 (divide by n), or a vector with a weight for each row.
  if isempty(X)
    center = compat_column_mean(X, omit);
    varargout = {center, center};
    return
  end
  gaps = omit & isnan(X);
  X(gaps) = 0;
  shares = double(~gaps);
  if ~isscalar(weight)
    shares = shares .* repmat(double(weight(:)), 1, size(X, 2));
  end
  total = compat_sum_along(shares, 1);
  center = compat_sum_along(shares .* X, 1) ./ total;
  deviations = abs(X - center);
  if isequal(weight, 0)
    total = total - (total > 1);
  end
  spread = compat_sum_along(shares .* deviations .* deviations, 1) ./ total;
  varargout = {spread, center};
end
