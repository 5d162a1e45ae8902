function varargout = surface(varargin)
  % Add a surface to an axes, without clearing it or changing its view.
  % surface(Z), surface(Z, C), surface(X, Y, Z), surface(X, Y, Z, C), surface(ax, ...), surface(..., name, value)
  % Example:
  %   surface(peaks(20));
  h = compat_surface('surface', varargin, {});
  if nargout > 0
    varargout = {h};
  end
end
