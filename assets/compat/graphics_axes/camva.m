function varargout = camva(varargin)
  % Choose or read the angle of view. Nelson always fits the whole box, so it makes no difference.
  % camva(degrees), 'auto', 'manual' or 'mode', with one or more axes first
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   camva('auto');
  varargout = compat_scale_function('camva', 'CameraViewAngle', varargin, nargout);
end
