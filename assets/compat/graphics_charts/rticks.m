function varargout = rticks(varargin)
  % Set or read the radii of the grid's circles in polar axes.
  % rticks(pax, values), rticks(pax, 'auto'), rticks(pax, 'manual')
  % value = rticks(pax), mode = rticks(pax, 'mode')
  % Example:
  %   polarplot(0:3, 1:4);
  %   rticks([1 3]);
  varargout = compat_polar_setting('rticks', 'RTick', varargin);
end
