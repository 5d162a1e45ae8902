function h = compat_quantile_lines(ax, x, y, across, up)
  % Draw rising points, a line between the two points (across, up), and that line continued to their ends.
  ends = [x(1); x(end)];
  h = plot(ax, x, y, '+', across, up, 'r-', ends, up(1) + (ends - across(1)) * diff(up) / diff(across), 'r-.');
end
