% Nelson only
% A thin dashed line has gaps that can be seen, and is itself again afterwards.
fig = figure('Position', [100 100 300 200]);
for scale = {'linear', 'log'}
  h = plot([1 100], [5 5], 'k--');
  set(gca(), 'XScale', scale{1}, 'Visible', 'off');
  frame = getframe(fig);
  inked = min(double(frame.cdata(:, :, 1))) < 200;
  inked = inked(find(inked, 1):find(inked, 1, 'last'));
  expect(mean(double(inked)), 0.65, 0.1);
  expect({h.LineStyle, h.XData, numel(get(gca(), 'Children', 'native')) < 3}, {'--', [1 100], true});
end

% A line along a limit is not hidden by the box.
plot([0 1 2], [1 1 0], 'r');
hold('on');
plot([0 2], [0.2 0.2], 'b:');
title('Top');
frame = getframe(fig);
colors = double(frame.cdata);
red = colors(:, :, 1) - colors(:, :, 3) > 60;
expect({max(sum(red, 2)) > 0.3 * size(red, 2), ylim()}, {true, [0 1]});
hold('off');

% Dashes follow corners, and do not bridge a gap in the data.
plot([0 10], [0 10]);
compat_finish(fig);
points = compat_dash_points({[0 5 5 NaN 8 10], [0 0 5 NaN 5 5], []}, compat_frame(gca()), '-.', 0.5);
points = points(all(isfinite(points), 2), :);
expect(all(points(:, 2) == 0 | points(:, 1) == 5 | (points(:, 2) == 5 & points(:, 1) >= 8)), true);

% A filled star has its own colour throughout.
plot(1, 1, 'kh', 'MarkerSize', 30, 'MarkerFaceColor', 'r');
set(gca(), 'Position', [0 0 1 1]);
frame = getframe(fig);
middle = round(size(frame.cdata) / 2);
inside = double(frame.cdata(middle(1) + (-5:5), middle(2) + (-5:5), :));
expect([min(min(inside(:, :, 1))) > 240, max(max(inside(:, :, 3))) < 90], [true true]);
close('all');
