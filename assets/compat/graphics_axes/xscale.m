function varargout = xscale(varargin)
  % Choose or read the scale of the x axis.
  % xscale('log') or xscale('linear'), with one or more axes first
  % Example:
  %   plot(1:3);
  %   xscale('log');
  varargout = compat_scale_function('xscale', 'XScale', varargin, nargout);
end
