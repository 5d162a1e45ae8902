% Nelson only
% An axis through the origin takes its labels along.
plot(-4:4, -4:4);
set(gca(), 'XAxisLocation', 'origin', 'YAxisLocation', 'origin');
xlabel('Time');
compat_finish(gcf());
texts = compat_text_boxes(gcf());
frame = compat_frame(gca());
origin = compat_point_pixels(frame, [0 0 0], 'data');
boxes = vertcat(texts(strcmp({texts.role}, 'XTickLabel')).box);
expect(abs(boxes(:, 2) + boxes(:, 4) - origin(2)) < 12, true(8, 1));
label = texts(strcmp({texts.role}, 'XLabel'));
expect([label.box(1) >= frame.box(3), any(strcmp({texts.string}, '0'))], [true false]);

% Each axis may have a font of its own, until the axes is given one.
plot(1:3);
ax = gca();
xlabel('x');
ax.XAxis.FontSize = 20;
compat_finish(gcf());
texts = compat_text_boxes(gcf());
across = texts(strcmp({texts.role}, 'XTickLabel'));
up = texts(strcmp({texts.role}, 'YTickLabel'));
expect([ax.XAxis.FontSize, ax.YAxis.FontSize, ax.XLabel.FontSize, across(1).box(4) > 1.8 * up(1).box(4)], [20 10 22 1]);
ax.FontSize = 12;
expect(ax.XAxis.FontSize, 12);

% plot takes the format of its ticks.
plot(minutes([0 1]), [1 2], 'DurationTickFormat', 'mm:ss', 'LineWidth', 2);
labels = xticklabels();
expect(labels([1, end]), {'00:00'; '01:00'});

% A limit of NaN is left to the data, and datetick repeats no label.
plot(datenum(2023, 1:24, 1), 1:24);
ylim([0 NaN]);
expect(get(gca(), 'YLim'), [0 Inf]);
datetick('x', 'yyyy');
expect(xticklabels(), {'2023'; '2024'; '2025'});

% The labels of an upright axis lie level with their ticks, and words are never in the font Symbol.
plot3(0:1, 0:1, 0:1);
set(gca(), 'FontName', 'Symbol');
h = zlabel('Height');
compat_finish(gcf());
texts = compat_text_boxes(gcf());
boxes = vertcat(texts(strcmp({texts.role}, 'ZTickLabel')).box);
corner = compat_point_pixels(compat_frame(gca()), [0 1 0], 'data');
expect({boxes(1, 2) < corner(2) + 3, h.FontName}, {true, 'helvetica'});

% gtext finds room.
plot([0 1], [0.9 0.9], [0 1], [0 1]);
h = gtext({'one'; 'two'});
places = vertcat(h(1).Position, h(2).Position);
expect([abs(places(:, 2) - 0.87) > 0.05; norm(diff(places)) > 0.1], true(3, 1));
close('all');
