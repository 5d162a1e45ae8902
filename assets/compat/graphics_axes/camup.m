function varargout = camup(varargin)
  % Read which way is up in an axes. Nelson chooses it from the view, and skips another.
  % camup or camup([x y z]), 'auto', 'manual' or 'mode', with one or more axes first
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   up = camup();
  varargout = compat_scale_function('camup', 'CameraUpVector', varargin, nargout);
end
