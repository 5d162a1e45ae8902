function varargout = ytickangle(varargin)
  % Choose or read the angle of the tick labels on the y axis, in degrees.
  % ytickangle(angle), with one or more axes first
  % Example:
  %   plot(1:3);
  %   ytickangle(45);
  varargout = compat_scale_function('ytickangle', 'YTickLabelRotation', varargin, nargout);
end
