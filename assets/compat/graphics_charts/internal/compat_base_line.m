function line = compat_base_line()
  % The first looks of the line from which bars and stems rise.
  line = struct('Color', [0.15, 0.15, 0.15], 'LineStyle', '-', 'LineWidth', 0.5, 'Visible', 'on');
end
