function h = compat_straight_line(ax, coefficients, color)
  % Add the line of this slope and intercept across the present x limits.
  x = get(ax, 'XLim');
  h = line('Parent', ax, 'XData', x, 'YData', coefficients(1) * x + coefficients(2), 'Color', color);
end
