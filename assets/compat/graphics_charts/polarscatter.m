function varargout = polarscatter(varargin)
  % Scatter chart in polar coordinates, with angles in radians.
  % s = polarscatter(pax, theta, r, area, c, 'filled', marker, name, value), with the forms of scatter
  % Example:
  %   polarscatter((1:8) * pi / 4, 1:8, 60, 'filled');
  varargout = compat_scatter('polarscatter', varargin, nargout);
end
