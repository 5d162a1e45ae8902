function varargout = ztickangle(varargin)
  % Choose or read the angle of the tick labels on the z axis, in degrees.
  % ztickangle(angle), with one or more axes first
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   ztickangle(45);
  varargout = compat_scale_function('ztickangle', 'ZTickLabelRotation', varargin, nargout);
end
