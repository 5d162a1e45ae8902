function varargout = boxchart(varargin)
  % Box chart: the median, quartiles, whiskers and outliers of each sample.
  % boxchart(y) draws a box for each column, and boxchart(groups, y) one for each number or category in groups.
  % boxchart(..., 'GroupByColor', groups) draws a series for each of these groups, side by side.
  % b = boxchart(ax, ..., name, value) takes BoxFaceColor, BoxWidth, Notch, Orientation, MarkerStyle and others.
  % Example:
  %   boxchart([sin(1:30); 2 * cos(1:30) .^ 3]', 'Notch', 'on');
  varargout = compat_sample_charts('boxchart', varargin, nargout, struct('BoxFaceColor', [], 'BoxFaceAlpha', 0.2, ...
    'BoxEdgeColor', 'auto', 'BoxMedianLineColor', 'auto', 'BoxWidth', 0.5, 'WhiskerLineColor', [0.15, 0.15, 0.15], ...
    'WhiskerLineStyle', '-', 'LineWidth', 1, 'MarkerStyle', 'o', 'MarkerSize', 6, 'MarkerColor', 'auto', ...
    'JitterOutliers', 'off', 'Notch', 'off'));
end
