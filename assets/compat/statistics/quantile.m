function Q = quantile(A, p, varargin)
  % Quantiles of data, leaving NaN out.
  % Q = quantile(A, p) takes probabilities from 0 to 1; quantile(A, n) gives n evenly spaced quantiles.
  % Q = quantile(A, p, dim), quantile(A, p, vecdim) and quantile(A, p, 'all') choose the dimensions.
  % Q = quantile(..., 'Method', m) takes 'midpoint' (the default), 'inclusive' or 'exclusive'.
  % By default the k-th of n sorted values is the quantile (k - 0.5) / n, with straight lines between.
  % Example:
  %   quantile([4 1 3 1 5], [0.25 0.5 0.75])
  if compat_stat_is_count(p, 2)
    p = (1:double(p)) / (double(p) + 1);
  elseif ~(isnumeric(p) && isreal(p) && all(p(:) >= 0 & p(:) <= 1))
    compat_stat_error('quantile', 'the probabilities must be from 0 to 1. For percentages use prctile.');
  end
  Q = compat_quantiles('quantile', A, double(p), varargin);
end
