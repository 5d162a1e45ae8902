function [parts, p] = compat_shape_bar3(p, scene)
  % The parts of a series of bar3. Bars hide each other across series, so the last series draws all of them.
  charts = compat_charts_of(scene.ax, {'bar3'});
  own = compat_part('extent', p.XData' * [1, 1] + repmat([-0.5, 0.5], numel(p.XData), 1), ...
    [p.YData - scene.state.sides(2) * 0.6, p.YData + scene.state.sides(2) * 0.6], [0, scene.state.below + p.ZData]);
  if ischar(p.FaceColor)
    own.colors = p.CData(:);
  end
  own.follows = true;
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
    half = state.sides / 2;
    boxes = [boxes, [q.XData - half(1); q.XData + half(1); q.YData - half(2); q.YData + half(2); state.below; ...
      state.below + q.ZData]];
    if ischar(q.FaceColor)
      rgb = [rgb; compat_map_colors(scale, compat_color_data('CData', q.CData(:), numel(q.ZData)))];
    else
      rgb = [rgb; repmat(q.FaceColor, numel(q.ZData), 1)];
    end
  end
  [part, owners] = compat_box_part(boxes(1:2, :), boxes(3:4, :), boxes(5:6, :), ...
    compat_merged(p, struct('FaceColor', 'flat')), scene);
  part.colors = rgb(owners, :);
  part.counts(:) = false;
  part.key.FaceColor = rgb(end, :);
  parts{2} = part;
end
