function varargout = barh(varargin)
  % Horizontal bar chart, with all the forms of bar.
  % Example:
  %   barh([2000 2010 2020], [3 5; 4 1; 6 2]);
  varargout = compat_bars('barh', varargin, nargout);
end
