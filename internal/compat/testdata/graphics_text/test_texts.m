% Nelson only
fig = figure();
ax = gca();
semilogy(1:3, [1, 10, 100]);
axis([1, 3, 1, 100]);
[t, s] = title({'a', 'b^2'}, 'under', 'Color', 'r');
expect({get(t, 'String'), get(s, 'String'), get(s, 'Color'), get(t, 'FontWeight')}, ...
  {{'a'; 'b^2'}, 'under', [1, 0, 0], 'bold'});
expect(get(ax, 'Title') == t && get(ax, 'Subtitle') == s && title('new') == t, true);
x = xlabel("t", 'fontsize', 20);
y = ylabel(3.5);
expect(get(y, 'String'), '3.5');

% Labels follow the font of their axes, unless they have their own.
set(ax, 'FontSize', 14);
compat_finish(fig);
expect([get(x, 'FontSize'), get(y, 'FontSize')], [20, 15.4]);
place = get(x, 'Position');
expect([place(1), double(place(2) < 1)], [2, 1], 0.01);

% The middle of a log axis, in data and in normalized units, in one run and in several.
h = [text(2, 10, 'ab', 'HorizontalAlignment', 'center'); text(2, 10, {'a', 'b_c'}, 'HorizontalAlignment', 'center'); ...
  text(0.5, 0.5, 'ab', 'Units', 'normalized', 'HorizontalAlignment', 'center')];
compat_finish(fig);
native = get(h(1), 'Position', 'native');
expect(native(1:2), [2, 1], 1e-9);
expect(get(h(1), 'Position'), [2, 10, 0]);
[texts, canvas] = compat_text_boxes(fig);
free = texts(strcmp({texts.role}, 'text'));
expect(numel(free), 3);
position = get(ax, 'Position') .* [canvas, canvas];
for k = 1:3
  expect(all(abs(free(k).box(1:2) + free(k).box(3:4) / 2 - position(1:2) - position(3:4) / 2) < 2), true);
end
set(h(3), 'Units', 'data');
place = get(h(3), 'Position');
expect(place(1:2), [2, 10], 1e-9);
extent = get(h(3), 'Extent');
expect(extent(1) + extent(3) / 2, 2, 1e-9);
expect(numel(get(ax, 'Children')), 4);
delete(h);

h = text([1, 2, 3], [2, 3, 4], ["a", "b", "c"], 'Color', 'b');
expect(get(h, 'String'), {'a'; 'b'; 'c'});
h = text([1, 2], 5, ['ab'; 'c ']);
expect(get(h, 'String'), {'ab'; 'c'});
h = text(1, 2, 3, 'z');
expect(get(h, 'Position'), [1, 2, 3]);
h = text('Position', [2, 3], 'String', 'p');
expect({get(h, 'Position'), get(h, 'String')}, {[2, 3, 0], 'p'});
expect(isempty(text([], [], 'none')), true);
count = numel(get(ax, 'Children'));
refuses(@() text(1:3, 1:3, {'a', 'b'}), '3 points but 2 texts');
refuses(@() text(1:3, 1:2, 'a'), 'same number');
refuses(@() text(1, 2, 'a', 'Interpreter', 'html'), 'Interpreter');
refuses(@() xlabel(struct('a', 1)), 'not a struct');
expect(numel(get(ax, 'Children')), count);

fontsize(fig, 'scale', 0.5);
compat_finish(fig);
expect([get(ax, 'FontSize'), get(x, 'FontSize'), get(y, 'FontSize'), get(h, 'FontSize')], [7, 10, 7.7, 5]);

a = annotation('textarrow', [0.2, 0.5], [0.8, 0.6], 'String', 'here');
expect({get(a, 'Type'), get(a, 'Position')}, {'textarrowshape', [0.2, 0.8, 0.3, -0.2]});
set(a, 'Position', [0.1, 0.1, 0.2, 0.2]);
expect(get(a, 'X'), [0.1, 0.3]);
b = annotation(fig, 'textbox', [0.6, 0.6, 0.2, 0.1], 'String', 'boxed');
for type = {'line', 'arrow', 'doublearrow', 'rectangle', 'ellipse'}
  annotation(type{1});
end
refuses(@() annotation('arrow', [1, 5], [0, 1]), 'fractions of the figure');
refuses(@() annotation('star'), 'must be one of');
compat_finish(fig);
expect(gca() == ax && isscalar(get(fig, 'Children')), true);
texts = compat_text_boxes(fig);
box = texts(strcmp({texts.string}, 'boxed')).box;
expect(all(abs([box(1), box(2) + box(4)] - [0.6, 0.7] .* canvas - [5, -5]) < 3), true);
close(fig);
