function varargout = campos(varargin)
  % Choose or read the point from which an axes is seen. Only its direction from the target counts.
  % campos([x y z]), 'auto', 'manual' or 'mode', with one or more axes first
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   campos([9 -9 5]);
  varargout = compat_scale_function('campos', 'CameraPosition', varargin, nargout);
end
