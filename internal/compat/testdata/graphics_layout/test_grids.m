% Nelson only
fig = figure();
a = subplot(221);
expect(get(a, 'Position'), [0.13, 0.5838, 0.3347, 0.3412], 1e-4);
b = subplot(2, 2, [3, 4]);
expect(get(b, 'Position'), [0.13, 0.11, 0.775, 0.3412], 1e-4);
set(a, 'Tag', 'first');
expect(subplot(2, 2, 1) == a && gca() == a && subplot(2, 1, 2) == b, true);
expect(get(subplot(2, 2, 1, 'replace'), 'Tag'), '');
subplot(1, 1, 1);
expect(numel(get(fig, 'Children')), 1);
a = subplot('Position', [0.05, 0.05, 0.4, 0.4]);
xlabel('no room');
compat_finish(fig);
expect(get(a, 'Position'), [0.05, 0.05, 0.4, 0.4]);
refuses(@() subplot(2, 2, 5), 'from 1 to 4');
refuses(@() subplot(0, 2, 1), 'positive whole');

% An axes that is laid over a subplot stays over it.
clf();
a = subplot(2, 1, 1);
before = get(a, 'Position');
title({'three', 'more', 'lines'});
b = axes('Position', before, 'Color', 'none', 'YAxisLocation', 'right');
compat_finish(fig);
expect(isequal(get(a, 'Position'), before), false);
expect(get(b, 'Position'), get(a, 'Position'));

t = tiledlayout(2, 3, 'TileSpacing', 'compact');
expect(isempty(get(fig, 'Children')), true);
a = nexttile([2, 1]);
b = nexttile();
c = nexttile([1, 2]);
expect(tilenum([a, b, c]), [1, 2, 5]);
expect(nexttile(2) == b && tilenum(t, 2, 1) == 4, true);
[row, column] = tilerowcol(t, 6);
expect([row, column], [2, 3]);
nexttile();
refuses(@() nexttile(), 'no room');
refuses(@() set(t, 'Padding', 'wide'), 'Padding must be');
compat_finish(fig);
a = get(a, 'Position');
b = get(b, 'Position');
c = get(c, 'Position');
expect([a(2), a(2) + a(4), b(1)], [c(2), b(2) + b(4), c(1)], 0.003);

t = tiledlayout('flow');
for k = 1:4
  nexttile();
end
expect(get(t, 'GridSize'), [2, 2]);
title(t, 'x^2');
expect(get(get(t, 'Title'), 'String'), 'x^2');
delete(t);
expect(isempty(get(fig, 'Children', 'native')), true);
close(fig);

% subplot(111) waits for the next plot.
clf();
subplot(211);
subplot(212);
subplot(111);
expect(numel(get(gcf(), 'Children')), 2);
plot(1:3);
subplot(1, 1, 1);
expect({numel(get(gcf(), 'Children')), numel(get(gca(), 'Children'))}, {1, 1});

% A new figure keeps what was set before its first plot.
figure();
hold('on');
plot(1:3);
plot(3:-1:1);
expect(numel(get(gca(), 'Children')), 2);
