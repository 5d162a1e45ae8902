function varargout = zticks(varargin)
  % Choose or read the places of the ticks on the z axis.
  % zticks(values), 'auto' or 'manual'. zticks and zticks('mode') read. One or more axes may come first.
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   zticks(1:3);
  varargout = compat_scale_function('zticks', 'ZTick', varargin, nargout);
end
