function varargout = zscale(varargin)
  % Choose or read the scale of the z axis.
  % zscale('log') or zscale('linear'), with one or more axes first
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   zscale('log');
  varargout = compat_scale_function('zscale', 'ZScale', varargin, nargout);
end
