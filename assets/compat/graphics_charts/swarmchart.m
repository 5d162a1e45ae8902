function varargout = swarmchart(varargin)
  % Scatter chart whose points are spread along x by their density at each y.
  % s = swarmchart(ax, x, y, area, c, 'filled', marker, name, value), with the forms of scatter
  % XJitter is 'density', 'rand', 'randn' or 'none', and XJitterWidth the most that the points are spread over.
  % Example:
  %   swarmchart([ones(1, 50), 2 * ones(1, 50)], sin(1:100), 12, 'filled');
  varargout = compat_scatter('swarmchart', varargin, nargout);
end
