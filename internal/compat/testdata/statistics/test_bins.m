X = [2 3 5 7 11 13 17 19 23 29];
[N, edges] = histcounts(X, 6);
expect({N, edges}, {[2 2 2 2 1 1], 4.9 * (0:6)});
[N, edges] = histcounts([1 2 2 4]);
expect({N, edges}, {[1 2 0 1], 0.5:4.5});
[N, edges] = histcounts(X + 0.5);
expect({N, edges}, {[4 4 2], 0:10:30});
[N, edges, bin] = histcounts([0 1 2 NaN 3 -1], [0 1 2]);
expect({N, bin}, {[1 2], [1 2 2 0 0 0]});
[N, edges] = histcounts(X, 'BinWidth', 10);
expect({N, edges}, {[4 4 2], 0:10:30});
[N, edges] = histcounts(X, 'BinWidth', 10, 'BinLimits', [3 18]);
expect({N, edges}, {[4 2], [3 13 18]});
[~, edges] = histcounts(X, 'BinMethod', 'sturges');
expect(edges, 0:5:30);
expect(histcounts(X, [0 10 30], 'Normalization', 'pdf'), [0.04 0.03]);
expect(histcounts(X, [0 10 20], 'Normalization', 'cdf'), [0.4 0.8]);
expect(histcounts([-Inf 0 Inf], [-Inf 0 Inf]), [1 2]);
[N, edges] = histcounts([]);
expect({N, edges}, {0, [0 1]});
expect({histcounts([2.5 2.5]), histcounts(uint8([0 255]), 2), histcounts([7 7], 3)}, {2, [1 1], [0 2 0]});
for scale = 10 .^ (-7:2:7)
  data = scale * (3 + sin(1:200));
  expect([sum(histcounts(data)), sum(histcounts(data, 7)), sum(histcounts(data, 'BinWidth', scale / 10))], [200 200 200]);
end
refuses(@() histcounts(X, [3 2 1]), 'rising order');
refuses(@() histcounts(X, 'Normalization', 'area'), 'area');
[N, ~, ~, xBin] = histcounts2([1 2 2 3], [1 1 1 9], 0.5:3.5, 0.5:2.5);
expect({N, xBin}, {[1 0; 2 0; 0 0], [1 2 2 0]});
expect(size(histcounts2(X, -X, [3 4])), [3 4]);
expect(histcounts2([1 3], [1 1], [0 2 4], [0 2], 'Normalization', 'pdf'), [0.125; 0.125]);

expect(discretize([0 5 10 11 NaN], [0 5 10]), [1 2 2 NaN NaN]);
expect(discretize([0; 5; 10], [0 5 10], 'IncludedEdge', 'right'), [1; 1; 2]);
expect(discretize([1; 7; 20], [0 5 10], [10 20]), [10; 20; NaN]);
expect(discretize([1 7], [0 5 10], {'low', 'high'}), {'low', 'high'});
expect(discretize(X, 3), [1 1 1 1 2 2 2 2 3 3]);

expect(accumarray([1; 3; 1], [1; NaN; 2]), [3; 0; NaN]);
expect(accumarray({[1 2 1], [1 2 1]}, [1 2 3], [], @mean, NaN), [2 NaN; NaN 2]);
expect(accumarray([1; 1; 3], 5, [1 4], @numel), [2 0 1 0]);
expect(accumarray([1; 1], int8([100; 20]), [], @max), int8(100));
expect(accumarray([2; 1; 2], [7; 8; 3], [], @(q) q(1)), [8; 7]);
expect(accumarray(zeros(0, 1), [], [2 1]), [0; 0]);
refuses(@() accumarray([0; 1], 1), 'positive whole');
refuses(@() accumarray([1; 3], 1, [2 1]), 'cover');

[G, city] = findgroups({'Oslo', 'Lima', '', 'Oslo'});
expect({G, city}, {[2 1 NaN 2], {'Lima', 'Oslo'}});
[G, a, b] = findgroups([2; 1; 2; NaN; 2], [true; true; false; true; true]);
expect({G, a, b}, {[3; 1; 2; NaN; 3], [1; 2; 2], [true; false; true]});
expect(splitapply(@sum, (1:5)', G), [2; 3; 6]);
[low, high] = splitapply(@bounds, [1 5 2 8], [1 2 1 2]);
expect({low, high}, {[1 5], [2 8]});
expect(splitapply(@(q) max(q, [], 1), [1 6; 3 4; 5 2], [1; 2; 1]), [5 6; 3 4]);
expect(splitapply(@(q) {q}, [1; 2; 3], [1; 2; 1]), {[1; 3]; 2});
refuses(@() splitapply(@sum, [1; 2], [1; 3]), 'findgroups');
refuses(@() splitapply(@(q) q, [1; 2], [1; 1]), 'not a scalar');
