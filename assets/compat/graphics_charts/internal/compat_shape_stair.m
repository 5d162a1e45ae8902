function [parts, p] = compat_shape_stair(p, scene)
  % The parts of a stairstep chart.
  parts = {};
  if numel(p.XData) == numel(p.YData)
    corners = 1:2 * numel(p.XData) - 1;
    parts = {compat_line_part(p.XData(floor(corners / 2) + 1)', p.YData(ceil(corners / 2))', [], p.Color, p), ...
      compat_marker_part(p.XData, p.YData, [], p.Color, p)};
  end
end
