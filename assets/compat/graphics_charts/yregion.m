function varargout = yregion(varargin)
  % Shaded band across the axes, between two y values, with the forms of xregion.
  % Example:
  %   plot(1:5);
  %   yregion([1 2; 4 Inf]);
  varargout = compat_regions('yregion', varargin, nargout);
end
