function [parts, p] = compat_shape_line(p, scene)
  % The parts of a line in polar axes.
  parts = {};
  if numel(p.ThetaData) == numel(p.RData)
    parts = {compat_line_part(p.ThetaData(:), p.RData(:), [], p.Color, p), ...
      compat_marker_part(p.ThetaData, p.RData, [], p.Color, p)};
  end
end
