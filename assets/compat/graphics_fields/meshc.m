function varargout = meshc(varargin)
  % Draw a mesh with its contours beneath it.
  % meshc(Z), meshc(Z, C), meshc(X, Y, Z), meshc(X, Y, Z, C), meshc(ax, ...), meshc(..., name, value), h = meshc(...)
  % Example:
  %   meshc(peaks(20));
  h = compat_surface_contours(mesh(varargin{:}));
  if nargout > 0
    varargout = {h};
  end
end
