function varargout = ezpolar(varargin)
  % Curve of a radius that is a function of the angle; the older name of fpolarplot.
  % Example:
  %   ezpolar('1 + cos(t)');
  varargout = compat_chart_outputs(nargout, fpolarplot(varargin{:}));
end
