function P = prctile(A, p, varargin)
  % Percentiles of data, leaving NaN out.
  % P = prctile(A, p) takes percentages from 0 to 100.
  % P = prctile(A, p, dim), prctile(A, p, vecdim) and prctile(A, p, 'all') choose the dimensions.
  % P = prctile(..., 'Method', m) takes 'midpoint' (the default), 'inclusive' or 'exclusive', as quantile does.
  % Example:
  %   prctile([4 1 3 1 5], [5 95])
  if ~(isnumeric(p) && isreal(p) && all(p(:) >= 0 & p(:) <= 100))
    compat_stat_error('prctile', 'the percentages must be from 0 to 100.');
  end
  P = compat_quantiles('prctile', A, double(p) / 100, varargin);
end
