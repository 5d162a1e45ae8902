function values = compat_chart_numbers(ax, letter, data)
  % The real numbers at which a chart's data lie along the axis 'X', 'Y' or 'Z'.
  values = real(full(compat_axis_values(ax, letter, data)));
  compat_guard_flat(ax, letter, values);
end
