% Nelson only
% Limits and ticks, as MATLAB chooses them for a figure of the usual size.
h = plot([0 6.28], [-0.99 1]);
expect({axis(), xticks(), yticks()}, {[0 7 -1 1], 0:7, -1:0.2:1});
set(h, 'XData', [1 15], 'YData', [-2e7 2e7]);
labels = yticklabels();
expect({xticks(), labels{1}, labels{5}}, {0:5:15, '-2×10⁷', '0'});
set(h, 'YData', [0 20000]);
labels = yticklabels();
expect(labels([1, end]), {'0'; '20000'});
hold('on');
plot([NaN NaN], [NaN NaN]);
plot([100 200], [1 2], 'Visible', 'off');
expect(xlim(), [0 15]);
axis('tight');
expect({axis(), xlim('mode')}, {[1 15 0 20000], 'auto'});
xlim('padded');
expect(xlim(), [0.02 15.98]);
hold('off');
plot(5000 + (1:2000));
expect(ylim(), [5000 7000]);
xlim([-Inf 1000]);
compat_finish(gcf());
expect({xlim(), get(gca(), 'XLim', 'native'), ylim()}, {[-Inf 1000], [1 1000], [5000 6000]});
plot([1, 1 + eps, 1 - eps]);
expect(ylim(), [0 2]);
for draw = {@plot, @scatter}
  draw{1}([1 2], [1 1] + eps);
  hold('on');
  draw{1}([1 2], [1 1] - eps / 2);
  plot(1, 1);
  hold('off');
  expect(ylim(), [0 2]);
end
surf(1 + eps * eye(3));
expect(zlim(), [0 2]);
plot(cos(0:pi / 2:2 * pi), sin(0:pi / 2:2 * pi));
axis('equal');
pixels = compat_axes_pixels(gca());
expect([ylim(), diff(xlim())], [-1, 1, 2 * pixels(1) / pixels(2)]);

% Labels follow their ticks, and those outside the limits are not drawn.
plot([4 1 3]);
ax = gca();
set(ax, 'XTick', 1:3);
expect(ax.XTickLabel, {'1'; '2'; '3'});
xticks([0 1 2 9]);
xticklabels({'none', '\pi', 'b'});
compat_finish(gcf());
expect({get(ax, 'XTick', 'native'), get(ax, 'XTickLabel', 'native'), ax.XTick}, {[1 2], {'π'; 'b'}, [0 1 2 9]});
expect(ax.XTickLabel, {'none'; '\pi'; 'b'; ''});
xticklabels('auto');
xticks([1 pi / 2]);
expect(ax.XTickLabel, {'1'; '1.5708'});
set(ax, 'YLim', [0 2e6], 'YTick', [0 1e6]);
ytickformat('usd');
expect(yticklabels(), {'$0.00'; '$1,000,000.00'});
ytickformat('auto');
ax.YAxis.Exponent = 0;
expect(yticklabels(), {'0'; '1000000'});
refuses(@() xticks([2 1]), 'increase');
refuses(@() axis('snug'), 'must be one of');

% Dates, durations and categories.
plot(datetime(2024, 1, 1) + days(0:4), 1:5);
labels = xticklabels();
expect({labels{1}, labels{end}, datenum(xlim())}, {'Jan 01', 'Jan 05', datenum(2024, 1, 1) + [0 4]});
xlim([datetime(2020, 1, 1), datetime(2024, 1, 1)]);
expect(xticklabels(), {'2020'; '2021'; '2022'; '2023'; '2024'});
xtickformat('yy');
expect(xticklabels(), {'20'; '21'; '22'; '23'; '24'});
plot(datetime(2024, 1, 1, 9, 0, 0) + hours([0 3]), 1:2);
labels = xticklabels();
expect(labels([1, end]), {'09:00'; '12:00'});
plot(minutes([0 50]), 1:2);
labels = xticklabels();
expect({labels{end}, minutes(xlim())}, {'50 min', [0 50]});
plot(categorical({'b', 'a', 'c'}), 1:3);
expect({xticklabels(), get(get(gca(), 'Children'), 'XData')}, {{'a'; 'b'; 'c'}, [2 1 3]});
plot(datenum(2024, 1, 1) + [0 91], 1:2);
datetick('x', 'mmm');
expect(xticklabels(), {'Jan'; 'Feb'; 'Mar'; 'Apr'});

clf();
top = axes('Position', [0.1 0.6 0.8 0.3]);
plot(top, 1:3);
bottom = axes('Position', [0.1 0.1 0.8 0.3]);
plot(bottom, 1:9);
linkaxes([top, bottom], 'x');
expect({top.XLim, top.YLim}, {[1 9], [1 3]});
xlim(top, [2 4]);
expect(bottom.XLim, [2 4]);
linkaxes([top, bottom], 'off');
xlim(top, [0 1]);
expect(bottom.XLim, [2 4]);
close('all');
