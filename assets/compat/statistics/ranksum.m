function varargout = ranksum(x, y, varargin)
  % Wilcoxon's rank sum test (the Mann-Whitney U test) of equal medians, leaving NaN out.
  % [p, h, stats] = ranksum(x, y); stats has ranksum, the sum of the ranks of x, and zval if p is approximate.
  % Options: 'alpha', 'tail' ('both', 'right' or 'left'), and 'method' ('exact', the default for fewer than 20 values
  % in all, or 'approximate').
  % Example:
  %   p = ranksum([1.1 2.3 1.9 0.8], [2.9 3.4 2.5 4.0])
  x = compat_sample('ranksum', x);
  [ranks, ties] = tiedrank([x; compat_sample('ranksum', y)]);
  m = numel(x);
  n = numel(ranks);
  total = sum(ranks(1:m));
  variance = m * (n - m) * (n + 1 - 2 * ties / (n * (n - 1))) / 12;
  varargout = compat_rank_test('ranksum', varargin, total, m * (n + 1) / 2, variance, n < 20, ...
                               @() compat_subset_sums(2 * ranks, m));
  stats = varargout{3};
  stats.ranksum = total;
  varargout{3} = stats;
end
