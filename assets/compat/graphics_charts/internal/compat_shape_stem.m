function [parts, p] = compat_shape_stem(p, scene)
  % The parts of a stem chart.
  parts = {};
  x = p.XData;
  y = p.YData;
  z = p.ZData;
  if numel(x) ~= numel(y) || ~isempty(z) && numel(z) ~= numel(x)
    return
  end
  up = 3 - isempty(z);
  base = p.BaseValue + zeros(size(x));
  room = {[], [], []};
  room{up} = p.BaseValue;
  if scene.log(up) && p.BaseValue <= 0
    base(:) = scene.limits(up, 1);
  end
  if isempty(z)
    stems = compat_line_part([x; x], [base; y], [], p.Color, p);
    parts = compat_base_parts(p, scene, y, 1);
  else
    stems = compat_line_part([x; x], [y; y], [base; z], p.Color, p);
  end
  stems.counts(:) = false;
  parts = [parts, {stems, compat_marker_part(x, y, z, p.Color, p), compat_part('extent', room{:})}];
end
