function varargout = swarmchart3(varargin)
  % Scatter chart in three dimensions whose points are spread along x and y by their density at each z.
  % s = swarmchart3(ax, x, y, z, area, c, 'filled', marker, name, value), with the forms of swarmchart
  % Example:
  %   swarmchart3(mod(1:120, 2), mod(1:120, 3), sin(1:120), 12, 'filled');
  varargout = compat_scatter('swarmchart3', varargin, nargout);
end
