function points = compat_turn_points(points, degrees, origin)
  % Turn rows of [x y] anticlockwise, and then move them by origin.
  points = points * [cosd(degrees), sind(degrees); -sind(degrees), cosd(degrees)] + ones(size(points, 1), 1) * origin;
end
