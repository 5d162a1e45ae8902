% Nelson only
addpath(fileparts(mfilename('fullpath')));

b = bar([1 2; 3 4; 5 6]);
expect(get(b(1), 'Type'), 'bar');
expect(get(b(1), 'XEndPoints'), (1:3) - 1 / 7);
expect(get(b(2), 'XEndPoints'), (1:3) + 1 / 7);
expect(get(gca(), 'XTick'), 1:3);
expect(isequal(get(b(1), 'FaceColor'), get(b(2), 'FaceColor')), false);
set(b(1), 'BarLayout', 'stacked');
expect(get(b(2), 'YEndPoints'), [3 7 11]);
set(b(1), 'YData', [2 2 2]);
expect(get(b(2), 'YEndPoints'), [4 6 8]);

b = bar([10 20], [1 -2 3; -1 -1 2], 'stacked');
expect(get(b(2), 'YEndPoints'), [-2 -2]);
expect(get(b(3), 'YEndPoints'), [4 2]);

b = barh([10 20], [3 NaN], 0.5, 'r');
expect(drawn_parts(b, 'patch', 'Vertices'), {[0 7.5 0; 3 7.5 0; 3 12.5 0; 0 12.5 0]});
expect(get(b, 'FaceColor'), [1 0 0]);

% Nelson maps no patch to a log or reversed axis, and reads three rows of colours as one.
b = bar([10 100 1000], 'FaceColor', 'flat', 'CData', eye(3));
set(gca(), 'YScale', 'log', 'XDir', 'reverse', 'XLim', [0 4]);
corners = drawn_parts(b, 'patch', 'Vertices');
expect(corners{1}([2 6 10], 1:2), [3.4 1; 2.4 2; 1.4 3]);
expect(drawn_parts(b, 'patch', 'FaceVertexCData'), {[eye(3); 0 0 0]});

b = bar({'b', 'a'}, [4 5]);
expect(get(gca(), 'XTickLabel'), {'b'; 'a'});
refuses(@() bar([1 1], [2 3]), 'unique');
refuses(@() bar(1:3, 1:4), 'same length');
refuses(@() bar(1:3, 'sideways'), '''sideways'' is not an option');

a = area([1 2], [1 2; 3 -1]);
corners = drawn_parts(a(2), 'patch', 'Vertices');
expect(corners{1}(:, 1:2), [1 3; 2 2; 2 3; 1 1]);

h = histogram([1 2 2 3 9], 0.5:3.5);
expect(get(h, 'Values'), [1 2 1]);
set(h, 'Normalization', 'probability');
expect(get(h, 'Values'), [0.2 0.4 0.2]);
set(h, 'BinWidth', 5);
expect(get(h, 'BinEdges'), [0 5 10]);
expect(get(h, 'BinCounts'), [4 1]);
expect(get(histogram('BinEdges', [0 1 3], 'BinCounts', [2 2], 'Normalization', 'pdf'), 'Values'), [0.5 0.25]);
h = histogram(categorical({'a', 'b', 'b'}), 'DisplayOrder', 'descend');
expect(get(h, 'Categories'), {'b', 'a'});
expect(get(h, 'Values'), [2 1]);
expect(get(histogram2([1 1 2], [1 1 2], 0.5:2.5, 0.5:2.5), 'Values'), [2 0; 0 1]);
refuses(@() histogram({'a'}), 'categorical');

[counts, centres] = hist([1 2 3 5 NaN], 2);
expect(counts, [3 1]);
expect(centres, [2 4]);
expect(hist([-Inf 0 1.5 1.6 Inf], [1 2]), [3 2]);
expect(hist([1 1; 1 2; 2 2], 1:2), [2 1; 1 2]);

b = boxchart([1:8, 40]');
corners = drawn_parts(b, 'patch', 'Vertices');
expect([min(corners{1}(:, 2)), max(corners{1}(:, 2))], [2.75 7.25]);
expect(drawn_parts(b, 'scatter', 'YData'), {40});
h = boxplot([1:5, 11:15], [2 2 2 2 2 1 1 1 1 1]);
expect(size(h), [7 2]);
expect(get(h(6, 1), 'YData'), [13 13]);

p = pie([1 3], [0 1]);
expect(get(p(2), 'String'), '25%');
p = pie([0.2 0.3], '%.1f%%');
expect(get(p(4), 'String'), '30.0%');
refuses(@() pie([1 -1]), 'negative');
close('all');
