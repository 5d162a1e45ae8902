% Nelson only
fig = figure();
ax = gca();
h = plot([1, 2, 3; 2, 4, 7]);
lgd = legend('Position', 'Velocity', 'Color', 'Location', 'NW', 'fontsize', 12);
expect({get(lgd, 'Type'), get(lgd, 'String'), get(lgd, 'Location'), get(lgd, 'FontSize')}, ...
  {'legend', {'Position', 'Velocity', 'Color'}, 'northwest', 12});
expect(get(h(2), 'DisplayName'), 'Velocity');
expect(gca() == ax && get(ax, 'Legend') == lgd && legend() == lgd, true);
legend('a', '', 'c');
expect(get(lgd, 'String'), {'a', 'c'});
legend(h([3, 1]), ["third", "first"]);
expect(get(lgd, 'String'), {'third', 'first'});

% It follows its axes.
hold('on');
plot(1:2, 'DisplayName', 'later');
plot(1:2, 'HandleVisibility', 'off');
plot(1:2);
expect(get(lgd, 'String'), {'third', 'first', 'later', 'data1'});
delete(h(3));
set(h(1), 'DisplayName', 'renamed');
set(lgd, 'AutoUpdate', 'off');
plot(1:2, 'DisplayName', 'too late');
expect(get(lgd, 'String'), {'renamed', 'later', 'data1'});
set(lgd, 'String', {'x', 'y'});
expect({get(h(1), 'DisplayName'), get(lgd, 'String')}, {'x', {'x', 'y'}});

% Each entry has a box inside the legend's.
set(lgd, 'NumColumns', 2);
compat_finish(fig);
state = compat_state(lgd);
position = get(lgd, 'Position');
expect(state.entries{1} == h(1), true);
expect(state.boxes(1, 2), state.boxes(2, 2));
expect(state.boxes(1, 1) > position(1) && state.boxes(2, 1) + state.boxes(2, 3) < position(1) + position(3), true);
legend('boxoff');
legend('hide');
expect({get(lgd, 'Box'), get(lgd, 'Visible')}, {'off', 'off'});
legend('toggle');
expect(get(lgd, 'Visible'), 'on');
refuses(@() legend('a', 'Location', 'middle'), 'Location of a legend');
refuses(@() legend([1, 2, 3]), 'must be text');
legend('off');
expect(isempty(get(ax, 'Legend')), true);

% Best is the first corner that is clear.
hold('off');
cases = {[0, 1], [0, 0.1], [1, 1]; [0, 1], [0, 1], [0, 1]; [0, 0, 1], [0, 0.93, 0.93], [1, 0]};
for k = 1:3
  plot(cases{k, 1}, cases{k, 2});
  axis([0, 1, 0, 1]);
  expect(isempty(get(ax, 'Legend')), true);
  lgd = legend('a', 'Location', 'best');
  position = get(lgd, 'Position');
  expect(double(position(1:2) > 0.5), cases{k, 3});
end

% Outside, it is clear of the axes and within the figure.
for location = {'north', 'south', 'east', 'west', 'northeast', 'southwest', 'best'}
  set(lgd, 'Location', [location{1}, 'outside']);
  compat_finish(fig);
  a = get(ax, 'Position');
  b = get(lgd, 'Position');
  expect(any([b(1:2) > a(1:2) + a(3:4), b(1:2) + b(3:4) < a(1:2)]) && all([b(1:2) > 0, b(1:2) + b(3:4) < 1]), true);
end
set(lgd, 'Position', [0.4, 0.4, 0.2, 0.2]);
compat_finish(fig);
b = get(lgd, 'Position', 'native');
expect({get(lgd, 'Location'), b(1:2) + b(3:4) / 2}, {'none', [0.5, 0.5]}, 0.005);

clf();
yyaxis('left');
plot(1:3);
yyaxis('right');
right = plot(3:-1:1);
legend('left', 'right');
expect(get(right, 'DisplayName'), 'right');
compat_finish(fig);
expect(get(legend(), 'String'), {'left', 'right'});
close(fig);
