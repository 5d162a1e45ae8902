function [parts, p] = compat_shape_bar3(p, scene)
  % The parts of a series of bar3 or bar3h. Bars hide each other across series, so the last series draws all of them.
  charts = compat_charts_of(scene.ax, {'bar3'});
  boxes = compat_bar_boxes(scene.state, p);
  own = compat_part('extent', [p.XData - 0.5, p.XData + 0.5], boxes(3:4, :), boxes(5:6, :));
  if ischar(p.FaceColor)
    own.colors = p.CData(:);
  end
  own.follows = true;
  own.key = struct('FaceColor', p.FaceColor, 'EdgeColor', p.EdgeColor);
  parts = {own};
  if ~scene.final || ~(charts{end} == scene.h)
    last = compat_state(charts{end});
    if ~scene.final && ~(charts{end} == scene.h)
      last.drawn = [];
      compat_state(charts{end}, last);
    end
    return
  end
  boxes = [];
  rgb = [];
  scale = compat_color_scale(scene.ax);
  for chart = charts
    state = compat_state(chart{1});
    q = state.properties;
    boxes = [boxes, compat_bar_boxes(state, q)];
    if ischar(q.FaceColor)
      rgb = [rgb; compat_map_colors(scale, compat_color_data('CData', q.CData(:), numel(q.ZData)))];
    else
      rgb = [rgb; repmat(q.FaceColor, numel(q.ZData), 1)];
    end
  end
  [part, owners] = compat_box_part(boxes(1:2, :), boxes(3:4, :), boxes(5:6, :), ...
    compat_merged(p, struct('FaceColor', 'flat')), scene, 3 - scene.state.lying);
  part.colors = rgb(owners, :);
  part.counts(:) = false;
  parts{2} = part;
end
