% Nelson only
addpath(fileparts(mfilename('fullpath')));

% A point out of view must not pass its size or colour on, and three values are not one colour.
s = scatter(1:3, [5 6 7], [16 36 64], [10 20 30], 'filled');
set(gca(), 'XLim', [1.5 4], 'CLim', [20 40], 'Colormap', [1 0 0; 0 1 0; 0 0 1]);
expect(drawn_parts(s, 'scatter', 'SizeData'), {[36 64]});
expect(drawn_parts(s, 'scatter', 'CData'), {[1; 2; 1; 1; 3]});
s = scatter(1:4, 1:4, [], [1 0 0; 0 0 1; 1 0 0; 0 0 1]);
expect(drawn_parts(s, 'scatter', 'CData'), {[1 0 0], [0 0 1]});
expect(drawn_parts(s, 'scatter', 'XData'), {[1 3], [2 4]}, 1e-8);
expect(numel(scatter(1:3, [1 2; 3 4; 5 6])), 2);
s = scatter(table([1; 2], [3; 4], 'VariableNames', {'a', 'b'}), 'a', 'b', 'filled');
expect(get(s, 'YData'), [3 4]);
expect(get(get(gca(), 'XLabel'), 'String'), 'a');
refuses(@() scatter(1:4, 1:4, [1 2]), 'one size');
refuses(@() scatter(1:4, 1:4, 9, [1 2]), 'each of the 4');

b = bubblechart(1:3, 1:3, [0 5 10]);
bubblesize([10 20]);
expect(drawn_parts(b, 'scatter', 'SizeData'), {[100 250 400]});
bubblelim([0 5]);
expect(drawn_parts(b, 'scatter', 'SizeData'), {[100 400 400]});

h = stem([2 4], [3 5], 'BaseValue', 1);
lines = drawn_parts(h, 'line', 'YData');
expect(lines{2}, [1 3 NaN 1 5 NaN]);
expect(get(stem3([1 2; 3 4]), 'XData'), [1 1 2 2]);
[x, y] = stairs([1 2 4], [5 6 7]);
expect([x, y], [1 5; 2 5; 2 6; 4 6; 4 7]);

e = errorbar([1 2], [5 7], [1 2], [3 4]);
expect(get(e, 'YPositiveDelta'), [3 4]);
expect(ylim(), [4 11]);
e = errorbar([1 2], [5 7], [1 2], 'horizontal', 'o');
expect({get(e, 'XNegativeDelta'), get(e, 'YNegativeDelta'), get(e, 'LineStyle')}, {[1 2], [], 'none'});
refuses(@() errorbar(1:3, 1:3, 1:2), 'size of y');

q = quiver(1, 2, 3, 4, 0);
lines = drawn_parts(q, 'line', 'XData');
expect(lines{1}, [1 4]);

% A constant line spans the limits, whatever is drawn after it, and widens only its own axis.
clf();
c = xline(20);
hold('on');
plot(1:10, linspace(100, 200, 10));
expect(drawn_parts(c, 'line', 'YData'), {[100 200]});
expect(xlim(), [0 20]);
clf();
r = rectangle('Position', [1 2 4 2], 'Curvature', [1 1]);
corners = drawn_parts(r, 'patch', 'Vertices');
expect(max(abs(((corners{1}(:, 1) - 3) / 2) .^ 2 + (corners{1}(:, 2) - 3) .^ 2 - 1)), 0);
refuses(@() rectangle('Position', [0 0 -1 1]), 'negative');

f = fplot(@tan, [-2 2]);
expect(get(f, 'Poles'), [-pi, pi] / 2, 1e-5);
expect(all(abs(ylim()) <= 20), true);
expect(xlim(), [-2 2]);
expect(get(fplot(@(u) 1000 * (abs(u) < 0.1) + sin(u)), 'Poles'), []);
f = fplot(@(u) 1 / (1 + 1e4 * u ^ 2), [-1 2]);
expect(max(get(f, 'YData')), 1, 1e-3);
% Given all the points at once, this function would give wrong values.
[x, y] = fplot(@(u) u / max(abs(u), 1) + 0 * u, [0 2]);
expect(y, min(x, 1));
f = fplot('x^2 - 1', [0 2]);
expect(get(f, 'YData'), get(f, 'XData') .^ 2 - 1);
f = fimplicit(@(u, v) u .^ 2 + v .^ 2 - 4);
expect(max(abs(hypot(get(f, 'XData'), get(f, 'YData')) - 2)), 0, 1e-3);
refuses(@() fplot(1:3), 'handle');

p = polarplot([0 pi / 2], [-1 2]);
expect({get(gca(), 'Type'), rlim()}, {'polaraxes', [0 2]});
expect(drawn_parts(p, 'line', 'XData'), {[-1 0]});
set(gca(), 'ThetaZeroLocation', 'top', 'ThetaDir', 'clockwise');
expect(drawn_parts(p, 'line', 'XData'), {[0 2]});
p = polarplot([0 0], [-30 10]);
rlim([-40 0]);
expect(drawn_parts(p, 'line', 'XData'), {[10 40 NaN]});
thetaticks([0 90]);
expect(thetaticklabels(), {'0°'; '90°'});
expect(get(polarhistogram([0.1, -0.1, 0.2], 2), 'Values'), [2 1]);
plot(1:3);
expect(get(gca(), 'Type'), 'axes');
refuses(@() rlim([0 1]), 'not polar');
close('all');

scatter(1:4, [2 1 4 3]);
h = lsline();
expect(get(h, 'YData'), 0.6 * get(h, 'XData') + 1);
h = qqplot(1:4, [30 10 40 20]);
expect(get(h(1), 'YData'), [10 20 30 40]);
expect(get(cdfplot([2 1]), 'YData'), [0 0.5 0.5 1]);
close('all');
