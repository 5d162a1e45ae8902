function varargout = scatter3(varargin)
  % Scatter chart in three dimensions.
  % s = scatter3(ax, x, y, z, area, c, 'filled', marker, name, value), with the forms of scatter
  % Example:
  %   t = 0:0.2:12;
  %   scatter3(cos(t), sin(t), t, 30, t, 'filled');
  varargout = compat_scatter('scatter3', varargin, nargout);
end
