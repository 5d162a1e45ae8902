function vq = interp3(varargin)
  % Interpolate data on a three-dimensional grid in meshgrid form.
  % Vq = interp3(X, Y, Z, V, Xq, Yq, Zq), interp3(V, Xq, Yq, Zq), interp3(V, k), interp3(V)
  % A method and a value for points outside the grid may follow, as for interp2.
  % Example:
  %   Vq = interp3(reshape(1:27, 3, 3, 3), 1.5, 2, 2.5);
  vq = compat_interp_grid('interp3', varargin, [2, 1, 3]);
end
