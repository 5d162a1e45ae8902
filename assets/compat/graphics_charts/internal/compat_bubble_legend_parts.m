function [parts, extent] = compat_bubble_legend_parts(p, ax)
  % The parts of the bubble legend of an axes, in pixels from its top left corner, and its width and height.
  if ~isscalar(p.NumBubbles) || ~any(p.NumBubbles == [2, 3])
    compat_chart_error('bubblelegend', 'NumBubbles must be 2 or 3.');
  end
  scale = compat_bubble_scale(ax);
  values = linspace(scale.limits(2), scale.limits(1), p.NumBubbles);
  radii = compat_bubble_diameters(values, struct('ax', ax, 'pixels', compat_axes_pixels(ax))) * 2 / 3;
  labels = regexp(sprintf('%.6g ', values), '\S+', 'match');
  if ~isempty(p.LimitLabels)
    given = cellstr(p.LimitLabels);
    labels(:) = {''};
    labels([end, 1]) = given([1, end]);
  end
  style = compat_chart_word('Style', p.Style, {'vertical', 'horizontal', 'telescopic'});
  if strncmpi(p.BubbleSizeOrder, 'a', 1) && style(1) ~= 't'
    [radii, labels] = deal(fliplr(radii), fliplr(labels));
  end
  heading = compat_plain_text(p.Title, 'tex');
  [row, letter, gap] = deal(1.7 * p.FontSize, 0.8 * p.FontSize, 6);
  top = gap + row * ~isempty(heading);
  wide = letter * max(cellfun('length', labels));
  big = max(radii);
  if style(1) == 'h'
    slots = max(2 * radii, wide) + gap;
    centres = [cumsum(slots) - slots / 2 + gap / 2; -(top + big) + 0 * radii];
    anchors = [centres(1, :); centres(2, :) - big - row / 2];
    [extent, side] = deal([sum(slots) + gap, top + 2 * big + row + gap], 'center');
  else
    slots = max(2 * radii, row) + gap;
    centres = [gap + big + 0 * radii; slots / 2 - top - cumsum(slots)];
    anchors = [2 * (gap + big) + 0 * radii; centres(2, :)];
    [extent, side] = deal([3 * gap + 2 * big + wide, top + sum(slots)], 'left');
    if style(1) == 't'
      centres(2, :) = radii - top - 2 * big - row / 2;
      anchors(2, :) = -top - row / 2 - linspace(0, 2 * (big - min(radii)), numel(radii));
      extent(2) = top + 2 * big + row;
    end
  end
  extent(1) = max(extent(1), 2 * gap + letter * numel(heading));
  frame = compat_fill_defaults('FaceColor', p.Color, 'EdgeColor', p.EdgeColor);
  parts = {};
  if compat_switched_on(p.Box)
    parts = {compat_fill_part([1; 1; extent(1) - 1; extent(1) - 1], [-1; 1 - extent(2); 1 - extent(2); -1], [], [], frame)};
  end
  angles = linspace(0, 2 * pi, 49)';
  parts{end + 1} = compat_fill_part(cos(angles) * radii + ones(49, 1) * centres(1, :), ...
    sin(angles) * radii + ones(49, 1) * centres(2, :), [], [], ...
    compat_fill_defaults('FaceColor', [0.6, 0.6, 0.6], 'FaceAlpha', 0.3, 'EdgeColor', [0.3, 0.3, 0.3]));
  pairs = {'FontSize', p.FontSize, 'Color', p.TextColor, 'VerticalAlignment', 'middle', 'HorizontalAlignment'};
  for k = 1:numel(labels)
    parts{end + 1} = compat_text_part(anchors(1, k), anchors(2, k), labels{k}, [pairs, {side, 'FontWeight', 'normal'}]);
  end
  parts{end + 1} = compat_text_part(extent(1) / 2, -top / 2 - 2, heading, [pairs, {'center', 'FontWeight', 'bold'}]);
end
