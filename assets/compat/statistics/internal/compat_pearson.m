function R = compat_pearson(X, Y)
  % Return the linear correlation of each column of X with each column of Y.
  if size(X, 1) < 2 || isempty(X) || isempty(Y)
    R = compat_stat_blank(X, size(X, 2), size(Y, 2));
    return
  end
  R = compat_pearson_unit(X)' * compat_pearson_unit(Y);
  R = compat_overwrite(R, abs(R) > 1, R ./ abs(R));
end

function X = compat_pearson_unit(X)
  % Shifting by the first row makes a constant column exactly zero, so that its correlation is NaN.
  X = X - X(1, :);
  X = X - compat_sum_along(X, 1) / size(X, 1);
  X = X ./ max(abs(X), [], 1);
  X = X ./ sqrt(compat_sum_along(abs(X) .^ 2, 1));
end
