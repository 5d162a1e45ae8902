function varargout = fill(varargin)
  % Draw filled polygons.
  % fill(X, Y, C), fill(X1, Y1, C1, X2, Y2, C2, ...), fill(ax, ...), fill(..., name, value), h = fill(...)
  % Each column is a polygon. C is a colour, or a value for each polygon or for each corner.
  % Example:
  %   fill([0 1 1], [0 0 1], 'r', 'FaceAlpha', 0.3);
  h = compat_fill_polygons('fill', varargin, 2);
  if nargout > 0
    varargout = {h};
  end
end
