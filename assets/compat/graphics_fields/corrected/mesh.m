function varargout = mesh(varargin)
  % Draw a surface as a grid of coloured lines.
  % mesh(Z), mesh(Z, C), mesh(X, Y, Z), mesh(X, Y, Z, C), mesh(ax, ...), mesh(..., name, value), h = mesh(...)
  % Example:
  %   mesh(peaks(20));
  h = compat_surface('mesh', varargin, compat_mesh_style());
  if nargout > 0
    varargout = {h};
  end
end
