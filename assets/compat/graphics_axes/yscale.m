function varargout = yscale(varargin)
  % Choose or read the scale of the y axis.
  % yscale('log') or yscale('linear'), with one or more axes first
  % Example:
  %   plot(1:3);
  %   yscale('log');
  varargout = compat_scale_function('yscale', 'YScale', varargin, nargout);
end
