function varargout = scatter(varargin)
  % Scatter chart.
  % scatter(x, y) and scatter(table, xName, yName) draw a series for each column.
  % scatter(x, y, area) gives the markers' areas in square points, and scatter(x, y, area, c) their colours: a name,
  % RGB rows, or values for the colour map.
  % s = scatter(ax, ..., 'filled', marker, name, value)
  % Example:
  %   scatter(1:5, [4 1 3 1 5], 80, 1:5, 'filled', 'MarkerFaceAlpha', 0.6);
  varargout = compat_scatter('scatter', varargin, nargout);
end
