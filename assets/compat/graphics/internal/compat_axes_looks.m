function pairs = compat_axes_looks()
  % The native pairs by which a new axes of MATLAB's differs from Nelson's.
  ink = [0.15 0.15 0.15];
  pairs = {'LineWidth', 0.5, 'GridLineStyle', '-', 'XColor', ink, 'YColor', ink, 'ZColor', ink};
end
