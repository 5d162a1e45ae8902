function s = skewness(A, varargin)
  % Skewness of data, leaving NaN out.
  % s = skewness(A) and skewness(A, 1) give the third central moment over the cube of the standard deviation.
  % s = skewness(A, 0) corrects for the bias of a sample.
  % s = skewness(A, flag, dim), skewness(A, flag, vecdim) and skewness(A, flag, 'all') choose the dimensions.
  % Example:
  %   skewness([1 1 2 3 9])
  [s, n, layout, biased] = compat_standard_moment('skewness', A, 3, varargin);
  if ~biased
    s = s .* sqrt(n .* (n - 1)) ./ (n - 2);
    s(n < 3) = NaN;
  end
  s = compat_from_columns(s, layout);
end
