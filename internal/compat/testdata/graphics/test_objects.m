% Nelson only
% Properties, by any spelling and by any route.
h = plot(magic(3));
ax = gca();
set(h(1), 'linew', 3, 'COLOR', 'r', 'linestyle', '--');
expect({get(h(1), 'LineWidth'), get(h(1), 'color'), h(1).LineStyle}, {3, [1 0 0], '--'});
h(2).markersize = 9;
h(2).YData(2) = 50;
h(2).Color = [0 0 1 0.5];
expect({h(2).MarkerSize, h(2).YData, h(2).Color}, {9, [1 50 9], [0.5 0.5 1]});
set(h, {'Tag'}, {'a'; 'b'; 'c'});
expect(get(h, 'Tag'), {'a'; 'b'; 'c'});
ax.Children(1).LineWidth = 4;
expect(h(3).LineWidth, 4);
ax.XAxis.Limits = [0 9];
ax.YAxis.Color = 'r';
ax.Title.String = 'Top';
expect({xlim(), ax.YColor, get(get(ax, 'Title'), 'String')}, {[0 9], [1 0 0], 'Top'});
expect(numel(ax.Children), 3);
h(1).UserData = {1, 'x'};
h(1).Marker = '<';
expect({h(1).UserData, h(1).Marker, get(h(1), 'Marker', 'native')}, {{1, 'x'}, '<', '>'});
h(1).Color = 'g';
expect(get(h(1), 'MarkerEdgeColor', 'native'), [0 1 0]);
refuses(@() set(h(1), 'Wide', 1), 'Unrecognized property ''Wide''');
refuses(@() set(h(1), 'LineStyle', 'wavy'), '''wavy'' is not one of its values');
refuses(@() set(h(1), 'Color', 'reddish'), 'not a colour');
refuses(@() set(ax, 'XLim', [2 1]), 'second is the larger');

% Finding, ordering and hiding.
expect(findobj(ax, 'type', 'line') == flipud(h), true(3, 1));
expect(numel(findobj('Tag', 'a', '-or', 'Tag', 'c')), 2);
expect(findobj(ax, 'Type', 'line', '-not', '-regexp', 'Tag', '[ab]') == h(3), true);
expect(isempty(findobj(ax, 'flat', 'Type', 'line')), true);
set(h(2), 'HandleVisibility', 'off');
expect([numel(ax.Children), numel(allchild(ax)), numel(findall(ax, 'Type', 'line'))], [2 3 3]);
uistack(h(1), 'top');
expect(get(ax.Children, 'Tag'), {'a'; 'c'});
set(ax, 'Children', flipud(ax.Children));
expect(get(ax.Children, 'Tag'), {'c'; 'a'});
set(get(get(h(3), 'Annotation'), 'LegendInformation'), 'IconDisplayStyle', 'off');
expect(h(3).Annotation.LegendInformation.IconDisplayStyle, 'off');
setappdata(ax, 'count', 3);
expect({getappdata(ax, 'count'), isappdata(ax, 'other'), ax.UserData}, {3, false, []});
delete(h(1));
expect(isvalid(h), [false; true; true]);

% A new plot resets an axes that is not held, and figure 1 forgets what was deleted.
set(ax, 'YScale', 'log', 'XDir', 'reverse');
plot([2 4]);
expect({ax.YScale, ax.XDir, ax.XLimMode, ax.Title.String, numel(allchild(ax))}, {'linear', 'normal', 'auto', '', 1});
inset = axes('position', [0.2 0.6 0.2 0.2]);
plot(ax, 1:3);
expect([gca() == inset, numel(inset.Children)], [1 0]);
delete(inset);
expect([gca() == ax, numel(get(gcf(), 'Children', 'native'))], [1 1]);
clf();
expect(numel(get(gcf(), 'Children', 'native')), 0);

% Numbers for figures, and defaults.
first = gcf();
colormap(gca(), gray(4));
figure(7, 'Units', 'inches', 'Position', [1 1 4 2]);
expect({get(7, 'Number'), get(7, 'Position'), ishandle([7 8])}, {7, [1 1 4 2], [true false]});
figure(first);
expect(get(gca(), 'Colormap'), gray(4));
close(7);
refuses(@() get(7, 'Name'), 'Invalid handle');
set(0, 'DefaultLineLineWidth', 2, 'defaultAxesFontSize', 14);
h = plot(1:3);
expect([h.LineWidth, get(gca(), 'FontSize'), get(0, 'DefaultLineLineWidth')], [2 14 2]);
set(groot(), 'DefaultLineLineWidth', 'remove', 'DefaultAxesFontSize', 'remove');
h = plot(1:3);
expect([h.LineWidth, get(gca(), 'FontSize')], [0.5 10]);
slots = gobjects(1, 3);
slots(2) = h;
expect({isgraphics(slots), gcf() == first}, {[false true false], true});
close('all', 'force');

% A saved figure has its size and its colour, and an inset is not painted over.
fig = figure('Color', 'k', 'Position', [100 100 300 200]);
ax = axes('Position', [0.3 0.3 0.6 0.6]);
axes('Position', [0.5 0.5 0.2 0.2], 'Color', 'r');
axes(ax);
frame = getframe(fig);
[height, width, ~] = size(frame.cdata);
expect(width / height, 1.5, 0.05);
expect(double([frame.cdata(3, 3, 1), frame.cdata(round(0.4 * height), round(0.6 * width), 2)]), [0 0]);
expect(double(frame.cdata(round(0.2 * height), round(0.8 * width), 2)), 255);
expect([gca() == ax, numel(get(fig, 'Children', 'native'))], [1 2]);
print(fig, 'printed', '-dsvg');
expect(contains(fileread('printed.svg'), '<svg'), true);
refuses(@() saveas(fig, 'a.fig'), 'cannot write ''fig''');
close('all');
