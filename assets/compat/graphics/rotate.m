function rotate(h, direction, degrees, origin)
  % Turn lines, surfaces, patches and texts about an axis, by changing their data.
  % rotate(h, [x y z], degrees) or rotate(h, [azimuth elevation], degrees) turns by the right-hand rule, about the
  % centre of the plot box. rotate(h, direction, degrees, origin) names another point.
  % Example:
  %   h = plot3([0 1], [0 0], [0 1]);
  %   rotate(h, [0 0 1], 90, [0 0 0]);
  narginchk(3, 4);
  if numel(direction) == 2
    direction = [cosd(direction(2)) * [cosd(direction(1)), sind(direction(1))], sind(direction(2))];
  end
  if nargin < 4
    ax = ancestor(h(1), 'axes');
    origin = mean([get(ax, 'XLim'); get(ax, 'YLim'); get(ax, 'ZLim')], 2);
  end
  if numel(direction) ~= 3 || ~any(direction) || ~isscalar(degrees) || numel(origin) ~= 3
    error('graphics:value', 'rotate: give a direction [x y z] that is not zero, one angle, and an origin [x y z].');
  end
  turn = makehgtform('translate', origin, 'axisrotate', direction, degrees * pi / 180, 'translate', -origin);
  for k = 1:numel(h)
    [names, values] = compat_geometry(h(k));
    if isempty(names)
      error('graphics:handle', ['rotate takes lines, surfaces, patches and texts, not a ', get(h(k), 'Type'), '.']);
    end
    compat_set(h(k), {names, compat_transformed(values, turn)});
  end
end
