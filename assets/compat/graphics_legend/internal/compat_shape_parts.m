function parts = compat_shape_parts(pixels, whole, face, alpha, edge, width, style)
  % The parts for compat_fill_group that draw a closed shape through rows of pixels, in an axes whose limits of 0 and
  % 1 span whole pixels. face and edge may be 'none'.
  x = pixels(:, 1) / whole(1);
  y = pixels(:, 2) / whole(2);
  parts = {};
  if isnumeric(face)
    parts = {{'__patch__', 'Vertices', [x, y, 0 * x], 'Faces', 1:numel(x), 'FaceColor', face, 'FaceAlpha', alpha, ...
      'EdgeColor', 'none'}};
  end
  if isnumeric(edge) && ~strcmp(style, 'none')
    parts{end + 1} = {'__line__', 'XData', [x; x(1)]', 'YData', [y; y(1)]', 'Color', edge, 'LineWidth', width, ...
      'LineStyle', style};
  end
end
