% Nelson only
% Transforms, and turning objects.
expect(makehgtform('translate', [1 2 3], 'zrotate', pi / 2, 'scale', 2) * [1; 0; 0; 1], [1; 4; 3; 1]);
expect(makehgtform('axisrotate', [1 1 1], 2 * pi / 3) * [1; 0; 0; 1], [0; 1; 0; 1]);
refuses(@() makehgtform('translate', 1), 'takes 3 numbers');
h = plot([1 2], [0 0]);
rotate(h, [0 0 1], 90, [0 0 0]);
expect({h.XData, h.YData}, {[0 0], [1 2]});
s = surf([1 2 3], [4 5], ones(2, 3));
rotate(s, [0 0], 180, [0 0 0]);
expect({s.YData, s.ZData}, {-[4 4 4; 5 5 5], -ones(2, 3)});

% The camera is a view.
plot3([-1 1], [-1 1], [-1 1]);
campos([5 0 5]);
expect({get(gca(), 'View'), campos()}, {[90 45], [5 0 5]}, 1e-9);
camorbit(-30, -15);
expect(get(gca(), 'View'), [60 30], 1e-9);
expect(isequal(campos(), [5 0 5]), false);
refuses(@() camproj('fisheye'), 'orthographic');

% A copy has the looks and the data, and is an object of its own.
clf();
left = subplot(1, 2, 1);
h = plot(1:3, [4 1 2], 'r--o', 'DisplayName', 'a');
hold('on');
bar(1:3);
title('x^2');
xlim([0 5]);
right = subplot(1, 2, 2);
copies = copyobj(get(left, 'Children'), right);
expect(get(get(right, 'Children'), 'Type'), {'bar'; 'line'});
set(copies(1), 'YData', [7 8 9]);
expect(get(copies(2), {'YData', 'Marker', 'MarkerSize', 'Color', 'DisplayName'}), {[4 1 2], 'o', 6, [1 0 0], 'a'});
expect({get(findobj(left, 'Type', 'bar'), 'YData'), ylim(right)}, {1:3, [0 9]});
ax = copyobj(left, figure());
expect({xlim(ax), ax.Title.String, numel(ax.Children)}, {[0 5], 'x^2', 2});
refuses(@() copyobj(legend(left), gcf()), 'cannot copy');

% Linked properties, and sources of data.
linkprop([left, right], {'CameraPosition', 'color'});
view(right, 20, 10);
set(left, 'Color', 'y');
expect({left.View, right.Color}, {[20 10], [1 1 0]});
values = [9 8 7];
set(h, 'YDataSource', 'values');
refreshdata(left, 'caller');
expect(h.YData, values);

% A bar of progress opens no figure, and closing it closes none.
count = numel(get(groot(), 'Children'));
progress = waitbar(0, 'Working');
waitbar(1, progress, 'Done');
close(progress);
delete(progress);
expect(numel(get(groot(), 'Children')), count);
orient('landscape');
expect({orient(), size(orderedcolors('gem12'))}, {'landscape', [12 3]});
close('all');
