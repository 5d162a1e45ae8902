x = [4 1 3 1 5 9 2 6];
A = reshape(mod((1:20) .^ 2, 11), 5, 4) - 3.5;
C = reshape(mod((1:60) * 7, 13), 3, 4, 5);
samples = {x, x', A, C, 7, single(A), [1 Inf 2 3]};
for k = 1:numel(samples)
  v = samples{k};
  label = sprintf(' of sample %d', k);
  agree(['median', label], median(v));
  agree(['range', label], range(v));
  agree(['cummax', label], {cummax(v), cummin(v)});
  agree(['trapz', label], {trapz(v), cumtrapz(v)});
  [M, F] = mode(v);
  agree(['mode', label], {M, F});
  [low, high] = bounds(v);
  agree(['bounds', label], {low, high});
end
for dim = 1:3
  label = sprintf(' along %d', dim);
  agree(['median', label], median(C, dim));
  agree(['mode', label], mode(C, dim));
  agree(['quantile', label], quantile(C, [0 0.1 0.5 0.8 1], dim));
  agree(['prctile', label], prctile(C, [30 60], dim));
  agree(['skewness', label], {skewness(C, 1, dim), skewness(C, 0, dim)});
  agree(['kurtosis', label], {kurtosis(C, 1, dim), kurtosis(C, 0, dim)});
  agree(['cummax', label], cummax(C, dim));
  agree(['trapz', label], {trapz(C, dim), cumtrapz(C .* C, C, dim)});
  [Z, mu, sigma] = zscore(C, 0, dim);
  agree(['zscore', label], {Z, mu, sigma});
end
agree('mad', {mad(A), mad(A, 1), mad(x)});
agree('rescale', {rescale(A), rescale(x, -1, 2), rescale(A, 'inputmin', min(A), 'inputmax', max(A))});
agree('trapz with points', {trapz(x .^ 2, x), trapz(0.5, A), cumtrapz((1:5)' .^ 2, A)});
agree('detrend', {detrend(x), detrend(A), detrend(A, 2), detrend(x, 'constant')});
agree('corr', {corr(A), corr(A(:, 1:2), A(:, 2:4))});
agree('histc', {histc(x, 0:2:8), histc(x', [-Inf 3 Inf]), histc(A, -4:2:6), histc(C, 0:4:12, 2)});
[~, bin] = histc(x, 1:6);
agree('bins of histc', bin);
subs = [1 1; 2 2; 3 2; 1 1; 2 2; 4 1];
agree('accumarray', {accumarray(x', 1), accumarray(subs, 101:106), accumarray(subs, 1:6, [5 3], @max, NaN)});
agree('accumarray by a function', {accumarray(subs, 1:6, [], @median), accumarray(subs(:, 1), 1:6, [], @(q) {sort(q)})});
agree('sparse accumarray', full(accumarray(subs, 1:6, [], [], 0, true)));
y = sin((1:40)' .^ 2);
for window = {3, 7, [4 0], [2 5]}
  w = window{1};
  agree('moving', {movmean(y, w), movsum(y, w), movprod(y, w), movmin(y, w), movmax(y, w), movmedian(y, w)});
  agree('moving spread', {movstd(y, w), movvar(y, w)});
end
