% Nelson only
fig = figure();
plot(1:3);
xlabel('x');
ylabel('y');
title('t');
expect_clear(fig);
expect(get(gca(), 'Position'), [0.13, 0.11, 0.775, 0.815]);

% Long labels turn by themselves, and can still be read back.
months = {'January'; 'February'; 'March'; 'April'; 'May'; 'June'; 'July'; 'August'; 'September'; 'October'};
plot(1:10);
set(gca(), 'XTick', 1:10, 'XTickLabel', months, 'FontSize', 14);
xlabel('month');
expect_clear(fig);
texts = compat_text_boxes(fig);
expect([texts(strcmp({texts.role}, 'XTickLabel')).slanted], true(1, 10));
expect(get(gca(), 'XTickLabel'), months);

plot3([0, 1], [0, 1], [0, 50000]);
zlabel('height');
xlabel('east');
ylabel('north');
expect_clear(fig);

clf();
for k = 1:4
  subplot(2, 2, k);
  plot([0, 10 ^ k]);
  title('A title that is wider than its panel');
  xlabel('x_1');
  ylabel({'two', 'lines'});
end
sgtitle('All');
expect_clear(fig);
% A second finish changes nothing.
before = jsonencode(get(get(fig, 'Children', 'native'), 'Position', 'native'));
compat_finish(fig);
expect(jsonencode(get(get(fig, 'Children', 'native'), 'Position', 'native')), before);

% The size of a column of a journal, with its font.
set(fig, 'Position', [0, 0, 321, 300]);
set(findobj(fig, 'Type', 'axes'), 'FontSize', 8);
expect_clear(fig);
close(fig);

% A layout that only just needs the margins comes to rest.
figure();
for k = 1:3
  ax = subplot(1, 3, k);
  sphere(20);
  axis('equal');
  title(sprintf('%d-by-%d faces%s', 20 * k, 20 * k, repmat(' (Default)', 1, double(k == 1))));
end
compat_finish(gcf());
before = get(ax, 'Position');
compat_finish(gcf());
expect(get(ax, 'Position'), before);

% hold and clf take back what subplot(111) asked for.
figure();
subplot(111);
hold('on');
plot(1:3);
plot(3:-1:1);
expect(numel(get(gca(), 'Children')), 2);
subplot(111);
clf();
ax = axes();
plot(1:3);
assert(isgraphics(ax) && isequal(ax, gca()) && ~isfield(compat_state(gcf()), 'clearNext'));
