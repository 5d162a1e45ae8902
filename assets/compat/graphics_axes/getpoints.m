function [x, y, z] = getpoints(h)
  % Return the points of an animated line.
  % Example:
  %   [x, y] = getpoints(animatedline(1:3, [2 1 4]));
  compat_animated_state('getpoints', h);
  x = get(h, 'XData');
  y = get(h, 'YData');
  z = get(h, 'ZData');
end
