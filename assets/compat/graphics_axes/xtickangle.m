function varargout = xtickangle(varargin)
  % Choose or read the angle of the tick labels on the x axis, in degrees.
  % xtickangle(angle), with one or more axes first
  % Example:
  %   plot(1:3);
  %   xtickangle(45);
  varargout = compat_scale_function('xtickangle', 'XTickLabelRotation', varargin, nargout);
end
