function varargout = quiver(varargin)
  % Arrows of a vector field.
  % quiver(U, V), quiver(X, Y, U, V); X and Y may be the vectors of a grid.
  % quiver(..., scale) stretches the arrows, which are first fitted to the grid; 0 or 'off' draws their true lengths.
  % q = quiver(ax, ..., lineSpec, 'filled', name, value)
  % Example:
  %   [X, Y] = meshgrid(-2:2);
  %   quiver(X, Y, -Y, X, 'r');
  varargout = compat_quiver('quiver', varargin, nargout, 2);
end
