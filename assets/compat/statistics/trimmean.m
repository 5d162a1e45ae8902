function m = trimmean(A, percent, varargin)
  % Mean without the highest and lowest values, leaving NaN out.
  % m = trimmean(A, percent) drops n * percent / 200 values at each end.
  % m = trimmean(A, percent, flag) says what to do with a fraction of a value: 'round' (the default; a half
  % rounds down), 'floor' or 'weighted'.
  % m = trimmean(..., dim), trimmean(..., vecdim) and trimmean(..., 'all') choose the dimensions.
  % Example:
  %   trimmean([1 2 3 4 100], 40)
  if ~(isnumeric(percent) && isscalar(percent) && percent >= 0 && percent < 100)
    compat_stat_error('trimmean', 'the percentage must be at least 0 and below 100.');
  end
  flag = 'round';
  if compat_stat_is_word(varargin, {'round', 'floor', 'weighted'})
    flag = lower(char(varargin{1}));
    varargin = varargin(2:end);
  end
  [dims, args] = compat_stat_dims('trimmean', A, varargin);
  compat_stat_no_more('trimmean', args);
  [X, layout] = compat_to_columns(compat_stat_numbers('trimmean', A, 'real'), dims);
  [m, count] = compat_column_mean(X, true);
  if ~isempty(X)
    cut = count * double(percent) / 200;
    if strcmp(flag, 'round')
      cut = ceil(cut - 0.5);
    elseif strcmp(flag, 'floor')
      cut = floor(cut);
    end
    place = repmat((1:size(X, 1))', 1, size(X, 2));
    shares = max(min(min(place, count + 1 - place) - cut, 1), 0);
    X = sort(X, 1);
    X(shares == 0) = 0;
    m = compat_sum_along(shares .* X, 1) ./ compat_sum_along(shares, 1);
  end
  m = compat_from_columns(m, layout);
end
