% Nelson only
folder = tempname();
mkdir(folder);
fig = figure();
h = plot(0:10, (0:10) .^ 2, '-o', 'LineWidth', 2);
xlim([2 8]);

% A width is met to the pixel, with the resolution recorded, and the figure is left as it was.
file = fullfile(folder, 'a.png');
exportgraphics(fig, file, 'Width', 8.5, 'Units', 'centimeters', 'Resolution', 300);
expect(size(imread(file), [1 2]), [753 1004]);
bytes = compat_read_bytes(file);
at = strfind(char(max(bytes(1:200), 1)), 'pHYs');
expect(bytes(at + (4:16)), [0 0 46 35 0 0 46 35 1 120 165 63 118]);
place = get(fig, 'Position');
expect([place(3:4), get(h, 'LineWidth'), get(h, 'MarkerSize'), get(gca(), 'FontSize')], [560 420 2 6 10]);

exportgraphics(fig, file, 'Width', 200, 'Height', 100, 'Resolution', 72, 'BackgroundColor', 'r');
pixels = imread(file);
assert(isequal(size(pixels, [1 2]), [100 200]) && isequal(reshape(pixels(2, 2, 1:3), 1, 3), uint8([255 0 0])));

set(fig, 'PaperUnits', 'inches', 'PaperPosition', [0 0 3 2]);
print(fig, fullfile(folder, 'b'), '-dpng', '-r200');
expect(size(imread(fullfile(folder, 'b.png')), [1 2]), [400 600]);

print(fullfile(folder, 'b'), '-dpdf');
assert(~isempty(strfind(char(min(max(compat_read_bytes(fullfile(folder, 'b.pdf')), 1), 127)), '/MediaBox [0 0 216.0000 144.0000]')));

saveas(gcf(), fullfile(folder, 'saved.svg'));
assert(~isempty(strfind(fileread(fullfile(folder, 'saved.svg')), '<clipPath')));
print(fullfile(folder, 'b'), '-dsvg');
svg = fileread(fullfile(folder, 'b.svg'));
assert(~isempty(strfind(svg, '<svg width="76.2mm" height="50.8mm"')) && ~isempty(strfind(svg, '<clipPath')) && isempty(strfind(svg, '>clip.')));
assert(numel(get(gca(), 'Children')) == 1);

% One axes of two is cut out.
clf();
subplot(1, 2, 1);
plot(1:3);
right = subplot(1, 2, 2);
plot(1:3);
exportgraphics(right, file, 'Resolution', 96);
width = size(imread(file), 2);
assert(width > 190 && width < 280);

refuses(@() exportgraphics(fig, file, 'Resolution', 5), 'from 36');
refuses(@() exportgraphics(fig, file, 'Append', true), 'Append');
refuses(@() exportgraphics(right, file, 'Width', 300), 'one axes of several');
refuses(@() exportgraphics(fig, fullfile(folder, 'none', 'a.pdf')), 'does not exist');
refuses(@() print(fig, file, '-dpng', '-append'), '-append');
close(fig);
rmdir(folder, 's');
