% Nelson only
order = colororder();
h = plot([1 2 3], [1 2 3; 4 5 6], 'o', 7:8, [0 1], 'k--', 'LineWidth', 2);
expect(get(h, 'YData'), {[1 2 3]; [4 5 6]; [0 1]});
expect(get(h, {'LineStyle', 'Marker', 'LineWidth'}), {'none', 'o', 2; 'none', 'o', 2; '--', 'none', 2});
expect(get(h, 'Color'), {order(1, :); order(2, :); [0 0 0]});
hold('on');
expect(get(plot(1), 'Color'), order(3, :));
colororder({'r', 'b'});
expect(get(h, 'Color'), {[1 0 0]; [0 0 1]; [0 0 0]});
clf('reset');
h = plot([1 + 2i, 3 - 4i]);
expect({h.XData, h.YData}, {[1 3], [2 -4]});
h = plot(uint8([5 6]));
h.YData = [1 2 3];
expect(h.XData, [1 2 3]);
expect([numel(plot([], [])), numel(plot(1, 1:4, '*')), numel(plot3(1:2, 1:2, [1 2 3; 4 5 6]))], [0 4 3]);
expect(get(gca(), 'View'), [-37.5 30]);
refuses(@() plot(1:3, 1:4), '1-by-3 and 1-by-4');
refuses(@() plot(1:3, 'wide'), 'not a line style');
refuses(@() plot({'a', 'b'}, 1:2), 'Convert text');
h = plot(table([1; 2], [5; 7], [0; 3], 'VariableNames', {'t', 'a', 'b'}), 't', {'a', 'b'});
expect({h(2).YData, h(2).DisplayName, get(get(gca(), 'XLabel'), 'String')}, {[0 3], 'b', 't'});

% Markers at some points only are a second line, which comes and goes with the first.
h = plot(1:10, 'o-', 'MarkerIndices', [2 5]);
compat_finish(gcf());
compat_finish(gcf());
children = get(gca(), 'Children', 'native');
expect({numel(children), get(children(2), 'XData'), get(h, 'Marker', 'native'), h.Marker}, {2, [2 5], 'none', 'o'});
delete(h);
expect(numel(get(gca(), 'Children', 'native')), 0);

% A log axis leaves out what is not positive, and its minor grid does not hang.
h = semilogy([0 1 50]);
grid('minor');
getframe();
expect({ylim(), h.YData, get(h, 'YData', 'native'), yticklabels()}, {[1 100], [0 1 50], [Inf 1 50], {'10⁰'; '10¹'; '10²'}});
ylim([2 8]);
yticks([]);
getframe();
yscale('linear');
compat_finish(gcf());
expect(get(h, 'YData', 'native'), [0 1 50]);

% A marker that lies on a limit is drawn, though 0.4 * 3 / 10 is not quite 0.12.
plot((1:4) * 0.1, (1:4) * 0.1 * 3 / 10, 'r.', 'MarkerSize', 60);
frame = getframe(gca());
expect(double(reshape(frame.cdata(3, end - 2, :), 1, 3)), [255 0 0]);
expect(get(gca(), 'YLim', 'native'), [0.03 0.12], 0);

% Two y axes.
clf();
ax = gca();
yyaxis('left');
left = plot([1 2]);
yyaxis('right');
right = plot(ax, [1 4], [100 300]);
expect({ylim(), xlim(), ax.YAxis(1).Limits, left.Color, right.Color, ax.YColor}, ...
  {[100 300], [1 4], [1 2], order(1, :), order(2, :), order(2, :)});
ylim([0 500]);
ax.YAxis(1).Color = 'k';
compat_finish(gcf());
expect({ylim(), gca() == ax, numel(findobj(gcf(), 'Type', 'line')), numel(get(gcf(), 'Children'))}, {[0 500], true, 2, 1});
yyaxis('left');
expect({ylim(), ax.YColor}, {[1 2], [0 0 0]});
cla('reset');
expect(numel(get(gcf(), 'Children', 'native')), 1);
[both, ~, right] = plotyy(1:2, 1:2, 1:2, [10 1000], 'plot', 'semilogy');
expect({get(both(2), 'YScale'), get(both(2), 'YLim'), get(both(1), 'YLim'), right.Color}, {'log', [10 1000], [1 2], order(2, :)});

clf();
h = animatedline('MaximumNumPoints', 3);
addpoints(h, 1:2, 3:4);
addpoints(h, 3:4, 5:6);
[x, y] = getpoints(h);
expect([x; y], [2 3 4; 4 5 6]);
close('all');
