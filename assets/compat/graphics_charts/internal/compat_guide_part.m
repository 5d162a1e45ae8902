function part = compat_guide_part(x, y, color, p)
  % A line that follows the limits, claims no room and stays out of the legend.
  part = compat_line_part(x, y, [], color, p);
  part.counts(:) = false;
  part.follows = true;
  part.key = struct();
end
