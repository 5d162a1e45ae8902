function varargout = rlim(varargin)
  % Set or read the limits of the radius in polar axes.
  % rlim(pax, [least greatest]), rlim(pax, 'auto'), rlim(pax, 'manual')
  % value = rlim(pax), mode = rlim(pax, 'mode')
  % Example:
  %   polarplot(0:3, 1:4);
  %   rlim([0 10]);
  varargout = compat_polar_setting('rlim', 'RLim', varargin);
end
