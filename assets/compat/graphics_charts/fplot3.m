function varargout = fplot3(varargin)
  % Parametric curve in three dimensions, from -5 to 5 unless an interval is given.
  % h = fplot3(ax, xt, yt, zt, [from to], lineSpec, name, value)
  % Example:
  %   fplot3(@sin, @cos, @(t) t / 2, [0 20]);
  varargout = compat_function_plot('fplot3', varargin, nargout);
end
