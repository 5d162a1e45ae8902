% Nelson only
addpath(fileparts(mfilename('fullpath')));

b = bar3h([1 2; 3 4], 'stacked');
corners = drawn_parts(b(2), 'patch', 'Vertices');
expect(get(b(2), 'YData'), [2 4]);
expect(get(gca(), 'ZTick'), [1 2]);
expect([min(corners{1}(:, 3)), max(corners{1}(:, 3))], [0.6 2.4], 1e-12);

% Three points have one vertex, as far from each as from the others, and their borders lead away from the hull.
[vx, vy] = voronoi([0 2 0], [0 0 2]);
expect([vx(1, :); vy(1, :)], ones(2, 3), 1e-12);
expect(sortrows(sign(round([vx(2, :) - 1; vy(2, :) - 1]'))), [-1 0; 0 -1; 1 1]);

[zs, ps] = zplane([1 1], [1 0 0.25]);
expect(sort(get(zs, 'XData')), [-1 0], 1e-12);
expect(sort(get(ps, 'YData')), [-0.5 0.5], 1e-12);

h = swarmchart3(ones(1, 40), ones(1, 40), sin(1:40));
[x, y] = deal(drawn_parts(h, 'scatter', 'XData'), drawn_parts(h, 'scatter', 'YData'));
expect([std(x{1}) > 0.1, std(y{1}) > 0.1, max(abs(x{1} - y{1})) > 0.1, max(abs(x{1} - 1)) <= 0.45], true(1, 4));

polarplot(0:3, 1:4);
ruler = get(gca(), 'RAxis');
ruler.Label.String = 'Gain';
ruler.Limits = [0 10];
set(gca(), 'RAxis', ruler);
expect(rlim(), [0 10]);
children = get(gca(), 'Children', 'native');
expect(any(strcmp(drawn_parts(children(1), 'text', 'String'), 'Gain')), true);

h = fplot('cos(t)', 'sin(t)', [0 pi]);
expect(hypot(get(h, 'XData'), get(h, 'YData')), ones(size(get(h, 'XData'))), 1e-12);
close('all');

% The base line is an object of its own.
clf();
h = stem([1 -2 3]);
set(get(h, 'BaseLine'), 'LineStyle', ':', 'BaseValue', 1);
h.BaseLine.Color = [1 0 0];
expect({h.BaseLine.LineStyle, h.BaseLine.Color, h.BaseValue, numel(get(gca(), 'Children'))}, {':', [1 0 0], 1, 1});
