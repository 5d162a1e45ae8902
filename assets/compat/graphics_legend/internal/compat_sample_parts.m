function parts = compat_sample_parts(h, box, whole)
  % The parts for compat_fill_group that show a series in a box [left bottom right top] of a legend of whole pixels.
  key = compat_legend_key(h);
  if strcmp(get(h, 'Visible'), 'off')
    for name = {'Color', 'MarkerEdgeColor', 'MarkerFaceColor', 'FaceColor', 'EdgeColor'}
      if isnumeric(key.(name{1}))
        key.(name{1}) = 0.7 + 0.3 * key.(name{1});
      end
    end
  end
  x = box([1, 3]) / whole(1);
  y = (box(2) + box(4)) / 2 / whole(2);
  parts = {};
  if key.box
    parts = compat_shape_parts([box([1, 3, 3, 1]); box([2, 2, 4, 4])]', whole, key.FaceColor, key.FaceAlpha, ...
      key.EdgeColor, min(key.LineWidth, 3), key.LineStyle);
  elseif ~strcmp(key.LineStyle, 'none')
    parts = {{'__line__', 'XData', x, 'YData', [y, y], 'Color', key.Color, 'LineStyle', key.LineStyle, ...
      'LineWidth', min(key.LineWidth, box(4) - box(2))}};
  end
  if strcmp(key.Marker, 'none')
    return
  end
  key.MarkerSize = min(key.MarkerSize, (box(4) - box(2)) * (0.9 + 2 * strcmp(key.Marker, '.')));
  [pairs, hollow] = compat_marker_pairs(key, key.Color);
  point = {'__line__', 'XData', (x(1) + x(2)) / 2, 'YData', y, 'LineStyle', 'none'};
  if hollow
    for ring = compat_marker_filling(pairs)
      parts{end + 1} = [point, ring{1}];
    end
    pairs{8} = 'none';
  end
  parts{end + 1} = [point, pairs, {'LineWidth', min(key.LineWidth, 2.5)}];
end
