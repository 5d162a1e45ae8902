function varargout = quiver3(varargin)
  % Arrows of a vector field in three dimensions.
  % q = quiver3(ax, X, Y, Z, U, V, W, scale, lineSpec, name, value) or quiver3(Z, U, V, W), with the forms of quiver
  % Example:
  %   quiver3([0 0 0], [0 0 0], [0 0 0], [1 0 0], [0 1 0], [0 0 1], 0);
  varargout = compat_quiver('quiver3', varargin, nargout, 3);
end
