function varargout = signrank(x, varargin)
  % Wilcoxon's signed rank test of a median of zero, leaving NaN out.
  % [p, h, stats] = signrank(x), or signrank(x, y) for the differences from paired values or from one number.
  % stats has signedrank, the sum of the ranks of the positive differences, and zval if p is approximate.
  % Options: 'alpha', 'tail' ('both', 'right' or 'left'), and 'method' ('exact', the default for up to 15 differences
  % that are not zero, or 'approximate').
  % Example:
  %   p = signrank([1.8 0.5 1.6 2.5 1.7], [0.9 0.6 0.6 2.1 1.1])
  y = 0;
  if ~isempty(varargin) && isnumeric(varargin{1})
    y = varargin{1};
    varargin = varargin(2:end);
  end
  if ~isvector(x) || ~isscalar(y) && numel(y) ~= numel(x)
    compat_stat_error('signrank', 'x must be a vector, and y one number or a vector as long.');
  end
  x = double(x(:));
  y = double(y(:));
  noise = eps(x) + eps(y);
  kept = find(abs(x - y) > noise | isinf(x - y));
  d = x - y;
  [magnitudes, order] = sort(abs(d(kept)));
  order = kept(order);
  % Differences that rounding alone sets apart, such as 0.3 - 0.1 and 0.4 - 0.2, are ties.
  for k = 2:numel(order)
    if magnitudes(k) - magnitudes(k - 1) <= noise(order(k)) + noise(order(k - 1))
      magnitudes(k) = magnitudes(k - 1);
    end
  end
  n = numel(order);
  [ranks, ties] = tiedrank(reshape(magnitudes, n, 1));
  total = sum([0; ranks .* reshape(double(d(order) > 0), n, 1)]);
  varargout = compat_rank_test('signrank', varargin, total, n * (n + 1) / 4, ...
    (n * (n + 1) * (2 * n + 1) - ties) / 24, ...
                               n <= 15, @() compat_subset_sums(2 * ranks, []));
  stats = varargout{3};
  stats.signedrank = total;
  varargout{3} = stats;
end
