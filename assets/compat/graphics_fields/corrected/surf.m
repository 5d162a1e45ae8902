function varargout = surf(varargin)
  % Draw a surface of coloured faces over a grid.
  % surf(Z), surf(Z, C), surf(X, Y, Z), surf(X, Y, Z, C), surf(ax, ...), surf(..., name, value), h = surf(...)
  % X and Y are matrices like Z, or vectors. C holds values, or three pages of colour. A NaN leaves a hole.
  % Example:
  %   surf(peaks(20), 'EdgeColor', 'none');
  h = compat_surface('surf', varargin, {});
  if nargout > 0
    varargout = {h};
  end
end
