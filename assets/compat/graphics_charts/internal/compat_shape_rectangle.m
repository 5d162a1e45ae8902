function [parts, p] = compat_shape_rectangle(p, scene)
  % The parts of a rectangle.
  box = double(p.Position(:)');
  if numel(box) ~= 4 || any(box(3:4) < 0)
    compat_chart_error('rectangle', 'Position must be [x y width height], with no negative side.');
  elseif ~any(numel(p.Curvature) == [1, 2]) || any(p.Curvature < 0 | p.Curvature > 1)
    compat_chart_error('rectangle', 'Curvature must be one or two numbers from 0 to 1.');
  end
  radii = p.Curvature(:)' .* box(3:4) / 2;
  if isscalar(p.Curvature)
    radii = p.Curvature * min(box(3:4)) / 2 * [1, 1];
  end
  angles = linspace(0, pi / 2, 2 + 18 * all(radii > 0))';
  x = box(3) / 2 - radii(1) * (1 - cos(angles));
  y = box(4) / 2 - radii(2) * (1 - sin(angles));
  back = numel(angles):-1:1;
  parts = {compat_fill_part(box(1) + box(3) / 2 + [x; -x(back'); -x; x(back')], ...
    box(2) + box(4) / 2 + [y; y(back'); -y; -y(back')], [], scene.color, p)};
end
