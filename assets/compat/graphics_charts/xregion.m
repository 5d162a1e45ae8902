function varargout = xregion(varargin)
  % Shaded band across the axes, between two x values. It leaves what is drawn in place.
  % xregion(from, to) takes a number or a vector for each, and xregion(pairs) a row for each band.
  % h = xregion(ax, ..., name, value) takes the face and edge properties.
  % Example:
  %   plot(1:5);
  %   xregion(2, 3, 'FaceColor', 'r');
  varargout = compat_regions('xregion', varargin, nargout);
end
