function k = kurtosis(A, varargin)
  % Kurtosis of data, leaving NaN out; that of a normal distribution is 3.
  % k = kurtosis(A) and kurtosis(A, 1) give the fourth central moment over the square of the variance.
  % k = kurtosis(A, 0) corrects for the bias of a sample.
  % k = kurtosis(A, flag, dim), kurtosis(A, flag, vecdim) and kurtosis(A, flag, 'all') choose the dimensions.
  % Example:
  %   kurtosis([1 1 2 3 9])
  [k, n, layout, biased] = compat_standard_moment('kurtosis', A, 4, varargin);
  if ~biased
    k = ((n + 1) .* k - 3 * (n - 1)) .* (n - 1) ./ ((n - 2) .* (n - 3)) + 3;
    k(n < 4) = NaN;
  end
  k = compat_from_columns(k, layout);
end
