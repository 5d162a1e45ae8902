function frame = getframe(h, part)
  % Return the pixels of an axes or a figure, as a struct with cdata and colormap.
  % getframe, getframe(ax) or getframe(fig), and getframe(h, [left bottom width height]) for a part in pixels
  % Example:
  %   plot(1:3);
  %   frame = getframe(gcf());
  if nargin == 0
    h = gca();
  end
  h = compat_handle(h);
  if ~isscalar(h) || ~(isgraphics(h, 'axes') || isgraphics(h, 'figure'))
    error('graphics:handle', 'getframe: the first input must be one axes or figure.');
  end
  fig = compat_figure_of(h);
  file = [tempname(), '.png'];
  saveas(fig, file);
  pixels = imread(file);
  delete(file);
  place = compat_figure_place(fig);
  area = [0 0 1 1];
  if isgraphics(h, 'axes')
    area = get(h, 'Position', 'native');
  end
  if nargin > 1
    area = [area(1:2), 0, 0] + compat_rectangle('The part', part) ./ place([3 4 3 4]);
  end
  [height, width, ~] = size(pixels);
  rows = max(1, round((1 - area(2) - area(4)) * height) + 1):min(height, round((1 - area(2)) * height));
  columns = max(1, round(area(1) * width) + 1):min(width, round((area(1) + area(3)) * width));
  frame = struct('cdata', pixels(rows, columns, 1:3), 'colormap', []);
end
