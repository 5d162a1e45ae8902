function varargout = fill3(varargin)
  % Draw filled polygons in three dimensions.
  % fill3(X, Y, Z, C), fill3(X1, Y1, Z1, C1, X2, ...), fill3(ax, ...), fill3(..., name, value), h = fill3(...)
  % Example:
  %   fill3([0 1 1], [0 0 1], [0 1 0], 'g');
  h = compat_fill_polygons('fill3', varargin, 3);
  if nargout > 0
    varargout = {h};
  end
end
