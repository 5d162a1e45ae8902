function varargout = surfc(varargin)
  % Draw a surface with its contours beneath it.
  % surfc(Z), surfc(Z, C), surfc(X, Y, Z), surfc(X, Y, Z, C), surfc(ax, ...), surfc(..., name, value), h = surfc(...)
  % Example:
  %   surfc(peaks(20));
  h = compat_surface_contours(surf(varargin{:}));
  if nargout > 0
    varargout = {h};
  end
end
