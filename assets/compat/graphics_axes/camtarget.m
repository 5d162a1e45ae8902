function varargout = camtarget(varargin)
  % Read the point that the camera of an axes looks at. Nelson keeps it at the centre, and skips another.
  % camtarget or camtarget([x y z]), 'auto', 'manual' or 'mode', with one or more axes first
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   centre = camtarget();
  varargout = compat_scale_function('camtarget', 'CameraTarget', varargin, nargout);
end
