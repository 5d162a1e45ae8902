function frame = compat_frame(ax, canvas)
  % How Nelson projects an axes onto a figure of canvas = [width height] pixels, counted from the lower left.
  % A point's place in the limits, from 0 to 1 along each axis, times matrix and plus origin, is its pixel. low and
  % span are the limits, as logarithms where log says so. box is [left bottom right top] of the plot box, which is
  % smaller than the Position under axis equal. eye points at the viewer.
  if nargin < 2
    canvas = compat_canvas(get(ax, 'Parent', 'native'));
  end
  position = compat_position_pixels(ax, canvas);
  own = compat_native(ax, {'XLim', 'YLim', 'ZLim', 'XScale', 'YScale', 'ZScale', 'XDir', 'YDir', 'ZDir', ...
    'CameraPosition', 'CameraTarget', 'CameraUpVector', 'DataAspectRatio', 'DataAspectRatioMode', ...
    'PlotBoxAspectRatioMode'});
  limits = [own{1}; own{2}; own{3}]';
  logs = strcmp(own(4:6), 'log');
  reverse = strcmp(own(7:9), 'reverse');
  if ~isempty(find(~isfinite(limits), 1))
    data = reshape(get(ax, 'DataLimits', 'native'), 2, 3);
    limits(find(~isfinite(limits))) = data(find(~isfinite(limits)));
  end
  mirror = reverse .* (limits(1, :) + limits(2, :));
  for k = find(logs)
    limits(:, k) = real(log10(limits(:, k)));
  end
  span = limits(2, :) - limits(1, :);
  span(~(span > 0 & span < Inf)) = 1;
  eye = own{10} - own{11};
  eye = eye / sqrt(eye * eye');
  up = own{12};
  right = up([2, 3, 1]) .* eye([3, 1, 2]) - up([3, 1, 2]) .* eye([2, 3, 1]);
  up = eye([2, 3, 1]) .* right([3, 1, 2]) - eye([3, 1, 2]) .* right([2, 3, 1]);
  scale = span ./ own{13};
  matrix = [right .* scale; up .* scale]';
  extent = [1, 1, 1] * abs(matrix);
  if ~(extent(1) > 0 && extent(2) > 0)
    matrix = [1, 0; 0, 1; 0, 0];
    extent = [1, 1];
  end
  stretch = position(3:4) ./ extent;
  if strcmp(own{14}, 'manual') || strcmp(own{15}, 'manual')
    stretch(:) = min(stretch);
  end
  matrix = matrix .* stretch([1, 1, 1], :);
  centre = position(1:2) + position(3:4) / 2;
  half = extent .* stretch / 2;
  gram = matrix' * matrix;
  inverse = [gram(4), -gram(3); -gram(2), gram(1)] * matrix' / (gram(1) * gram(4) - gram(2) * gram(3));
  frame = struct('canvas', canvas, 'position', position, 'box', [centre - half, centre + half], ...
    'origin', centre - [0.5, 0.5, 0.5] * matrix, 'matrix', matrix, 'inverse', inverse, 'low', limits(1, :), ...
    'span', span, 'log', logs, 'reverse', reverse, 'mirror', mirror, 'eye', eye);
end
