function varargout = thetaticks(varargin)
  % Set or read the angles of the grid's spokes in polar axes.
  % thetaticks(pax, values), thetaticks(pax, 'auto'), thetaticks(pax, 'manual')
  % value = thetaticks(pax), mode = thetaticks(pax, 'mode')
  % Example:
  %   polarplot(0:3, 1:4);
  %   thetaticks(0:45:315);
  varargout = compat_polar_setting('thetaticks', 'ThetaTick', varargin);
end
