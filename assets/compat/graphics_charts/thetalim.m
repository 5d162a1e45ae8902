function varargout = thetalim(varargin)
  % Set or read the limits of the angle in polar axes.
  % thetalim(pax, [least greatest]), thetalim(pax, 'auto'), thetalim(pax, 'manual')
  % value = thetalim(pax), mode = thetalim(pax, 'mode')
  % Example:
  %   polarplot(0:3, 1:4);
  %   thetalim([0 180]);
  varargout = compat_polar_setting('thetalim', 'ThetaLim', varargin);
end
