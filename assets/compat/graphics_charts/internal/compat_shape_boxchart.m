function [parts, p] = compat_shape_boxchart(p, scene)
  % The parts of a series of boxes.
  places = unique(p.XData(isfinite(p.XData)));
  width = p.BoxWidth * scene.state.slot * (1 + 0.4 * (scene.state.slot < scene.state.spacing));
  boxes = {[], []};
  medians = boxes;
  whiskers = boxes;
  outliers = boxes;
  for k = 1:numel(places)
    box = compat_box_summary(p.YData(p.XData == places(k)), 1.5);
    at = places(k) + scene.state.offset;
    [x, y, waist] = compat_box_outline(box, at, width, compat_switched_on(p.Notch));
    boxes = {[boxes{1}, x], [boxes{2}, y]};
    medians = {[medians{1}, at + [-waist; waist]], [medians{2}, box.quartiles(2) * [1; 1]]};
    whiskers = {[whiskers{1}, at + width / 4 * [0, 0, -1, -1; 0, 0, 1, 1]], ...
      [whiskers{2}, [box.quartiles([1, 3]), box.whiskers; box.whiskers, box.whiskers]]};
    x = at + zeros(size(box.outliers));
    if compat_switched_on(p.JitterOutliers)
      x = compat_jittered(x, box.outliers, 'rand', width);
    end
    outliers = {[outliers{1}; x], [outliers{2}; box.outliers]};
  end
  j = 1 + strncmpi(p.Orientation, 'h', 1);
  colors = {p.BoxEdgeColor, p.BoxMedianLineColor, p.MarkerColor};
  colors(strcmp(colors, 'auto')) = {p.BoxFaceColor};
  room = {[min(places), max(places)] + [-0.5, 0.5] * scene.state.spacing, []};
  parts = {compat_fill_part(boxes{j}, boxes{3 - j}, [], p.BoxFaceColor, compat_fill_defaults('FaceColor', ...
    p.BoxFaceColor, 'FaceAlpha', p.BoxFaceAlpha, 'EdgeColor', colors{1}, 'LineWidth', p.LineWidth)), ...
    compat_line_part(medians{j}, medians{3 - j}, [], colors{2}, struct('LineStyle', '-', 'LineWidth', p.LineWidth)), ...
    compat_line_part(whiskers{j}, whiskers{3 - j}, [], p.WhiskerLineColor, ...
    struct('LineStyle', p.WhiskerLineStyle, 'LineWidth', p.LineWidth)), ...
    compat_marker_part(outliers{j}, outliers{3 - j}, [], colors{3}, ...
    compat_line_defaults('Marker', p.MarkerStyle, 'MarkerSize', p.MarkerSize)), ...
    compat_part('extent', room{j}, room{3 - j}, [])};
  for k = 2:4
    parts{k} = compat_merged(parts{k}, struct('key', struct()));
  end
end
